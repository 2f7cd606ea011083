/* Square roots of `fe`. Inputs are fit to be factors. */
#ifndef HC_FIELD_SQRT_H
#define HC_FIELD_SQRT_H

#include "field/field.h"

/* r = a^(2^n) b, for n >= 1. */
HC_OUTLINE void fe_shift_in(fe *r, const fe *a, unsigned n, const fe *b) {
    fe odd, even; /* taken in turn, since a squaring in place may cost a copy */
    fe_sqr(&odd, a);
    for (; n > 2; n -= 2) {
        fe_sqr(&even, &odd);
        fe_sqr(&odd, &even);
    }
    if (n == 2)
        fe_sqr(&even, &odd);
    fe_mul(r, n == 2 ? &even : &odd, b);
}

/* r = a^(2^n - 1), for n >= 1, by doubling the run of ones. r is not a. */
HC_OUTLINE void fe_pow_ones(fe *r, const fe *a, unsigned n) {
    *r = *a;
    for (int bit = 30 - __builtin_clz(n); bit >= 0; bit--) {
        fe_shift_in(r, r, n >> (bit + 1), r);
        if (n >> bit & 1)
            fe_shift_in(r, r, 1, a);
    }
}

/* r = a^((p - 3) / 4), or a^((p - 5) / 8) for 2^255 - 19. Where p = 3 mod 4, r^2 a is the Legendre
 * symbol of a, so r is an inverse square root of a or of -a. */
HC_OUTLINE void fe_pow_root(fe *r, const fe *a) {
    fe ones;
#if FE_BITS == 448 /* 223 ones, a zero, 222 ones */
    fe_pow_ones(&ones, a, 222);
    fe_shift_in(r, &ones, 1, a);
    fe_shift_in(r, r, 223, &ones);
#elif FE_BITS == 521 /* 519 ones */
    fe_pow_ones(&ones, a, 519);
    *r = ones;
#elif FE_BITS == 255 /* 250 ones, a zero, a one */
    fe_pow_ones(&ones, a, 250);
    fe_shift_in(r, &ones, 2, a);
#endif
}

/* Gives the mask of there being an r with v r^2 = u, and finds one. If there is none, v is not 0
 * and p = 3 mod 4, then v r^2 = -u. r is 0 if u or v is. u has a magnitude below FE_CAPACITY. */
HC_OUTLINE fe_word fe_sqrt_ratio(fe *r, const fe *u, const fe *v) {
    fe root, check;
    fe_mul(&root, u, v);
    fe_pow_root(&root, &root);
    fe_mul(&root, &root, u);
    fe_sqr(&check, &root);
    fe_mul(&check, &check, v);
    fe_word found = fe_is_equal(&check, u);
#if FE_BITS == 255 /* the candidate may be off by a factor of sqrt(-1) */
    static const hc_element SQRT_MINUS_ONE = {
        {0x61b274a0ea0b0, 0xd5a5fc8f189d, 0x7ef5e9cbd0c60, 0x78595a6804c9e, 0x2b8324804fc1d}};
    fe turned;
    fe_load(&turned, &SQRT_MINUS_ONE);
    fe_mul(&turned, &turned, &root);
    fe_select(&root, &turned, ~found);
    fe_neg(&check, &check);
    found |= fe_is_equal(&check, u);
#endif
    *r = root;
    return found;
}

#endif
