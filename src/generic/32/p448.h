/* p = 2^448 - 2^224 - 1 in 16 balanced limbs of 28 bits. With phi = 2^224, phi^2 = phi + 1, so
 * three half-size products suffice (Hamburg, "Ed448-Goldilocks, a new elliptic curve"). */
#ifndef HC_GENERIC_32_P448_H
#define HC_GENERIC_32_P448_H

#include "field/p448.h"

#include "generic/32/limbs.h"

/* With X = 3 (2^27 + 2^11), a factor is at most 4X < 2^31 in size and a partial column at most
 * 44 X^2 < 2^62.7, so the last carries are below 2^35. */
#define FE_HEADROOM 3

/* Takes limb i off each half. The last carry of the low half is worth phi, and that of the high
 * half phi + 1. */
HC_INLINE void take_halves(fe_limbs *r, int i, int64_t *low, int64_t *high) {
    r->limb[i] = take_limb(low, i);
    r->limb[i + HALF] = take_limb(high, i);
    if (i == HALF - 1) {
        wrap_carry(r, HALF, *low + *high);
        wrap_carry(r, 0, *high);
    }
}

/* Multiplying by b = b0 + b1 phi is the block matrix (P, Q; Q, P + Q), where P and Q are Toeplitz:
 * P has b0 on and below its diagonal and b1 above, and Q has b1 and b0 + b1. So the halves of the
 * product are Q (a0 + a1) + (P - Q) a0 and Q (a0 + a1) + P a1. 192 products. */
HC_OUTLINE void limbs_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    struct {
        int32_t a0[HALF], a1[HALF], a_sum[HALF], p[2 * HALF], q[2 * HALF], difference[2 * HALF];
    } f;
    HC_UNROLL
    for (int i = 0; i < HALF; i++) {
        const int32_t b0 = b->limb[i], b1 = b->limb[i + HALF];
        f.a0[i] = a->limb[i];
        f.a1[i] = a->limb[i + HALF];
        f.a_sum[i] = f.a0[i] + f.a1[i];
        f.p[HALF + i] = b0;
        f.p[i] = b1;
        f.q[HALF + i] = b1;
        f.q[i] = b0 + b1;
        f.difference[HALF + i] = b0 - b1;
        f.difference[i] = -b0;
    }

    int64_t low = 0, high = 0;
    HC_UNROLL
    for (int i = 0; i < HALF; i++) {
        const int64_t both = add_row(0, f.q + HALF + i, f.a_sum, HALF);
        low = add_row(low + both, f.difference + HALF + i, f.a0, HALF);
        high = add_row(high + both, f.p + HALF + i, f.a1, HALF);
        take_halves(r, i, &low, &high);
    }
}

/* Adds column k of the square of a half. */
HC_INLINE int64_t add_square(int64_t column, const int32_t *x, const int32_t *twice, int k) {
    HC_UNROLL
    for (int j = 0; j < HALF; j++)
        if (k - j >= j && k - j < HALF)
            column += product(k - j == j ? x[j] : twice[j], x[k - j]);
    return column;
}

/* a^2 = (a0^2 + a1^2) + ((a0 + a1)^2 - a0^2) phi, whose upper columns wrap. 108 products. */
HC_OUTLINE void limbs_sqr(fe_limbs *r, const fe_limbs *a) {
    struct {
        int32_t x[HALF], twice[HALF];
    } f[3]; /* a0, a1 and their sum */
    HC_UNROLL
    for (int i = 0; i < HALF; i++) {
        f[0].x[i] = a->limb[i];
        f[1].x[i] = a->limb[i + HALF];
        f[2].x[i] = f[0].x[i] + f[1].x[i];
        HC_UNROLL
        for (int part = 0; part < 3; part++)
            f[part].twice[i] = 2 * f[part].x[i];
    }

    int64_t low = 0, high = 0;
    HC_UNROLL
    for (int i = 0; i < HALF; i++) {
        const int64_t first = add_square(0, f[0].x, f[0].twice, i);
        const int64_t wrapped = add_square(0, f[2].x, f[2].twice, i + HALF);
        low = add_square(low + wrapped + first, f[1].x, f[1].twice, i);
        high = add_square(high + wrapped - first, f[2].x, f[2].twice, i);
        high = add_square(high, f[1].x, f[1].twice, i + HALF);
        low -= add_square(0, f[0].x, f[0].twice, i + HALF);
        take_halves(r, i, &low, &high);
    }
}

#include "field/field.h"

#endif
