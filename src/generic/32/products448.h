/* Products modulo 2^448 - 2^224 - 1 in 16 limbs of 28 bits. With phi = 2^224, phi^2 = phi + 1, so
 * three half-size products suffice (Hamburg, "Ed448-Goldilocks, a new elliptic curve"). */
#ifndef HC_GENERIC_32_PRODUCTS448_H
#define HC_GENERIC_32_PRODUCTS448_H

#include "generic/32/carries.h"

/* With X = 3 (2^27 + 2^11), a factor is at most 4X < 2^31 in size and a partial column at most
 * 44 X^2 < 2^62.7, so the last carries are below 2^35. */
#define FE_HEADROOM 3

/* The last carry of the low half is worth phi, and that of the high half phi + 1. */
HC_INLINE void finish_halves(fe_limbs *r, column64 low, column64 high) {
    wrap_carry(r, HALF, add_columns(low, high), 1);
    wrap_carry(r, 0, high, 1);
}

/* Multiplying by b = b0 + b1 phi is the block matrix (P, Q; Q, P + Q), where P has b0 on and below
 * its diagonal and b1 above, and Q has b1 and b0 + b1. So the halves of the product are
 * Q (a0 + a1) + (P - Q) a0 and Q (a0 + a1) + P a1. 192 products. */
#define OWN_FACTOR(half) (half)
HC_INLINE limb32 block_entry(int block, int is_below, limb32 b0, limb32 b1) {
    if (block == LOW_BLOCK)
        return is_below ? b0 - b1 : -b0;
    if (block == HIGH_BLOCK)
        return is_below ? b0 : b1;
    return is_below ? b1 : b0 + b1;
}

#include "generic/32/karatsuba.h"

/* Adds column k of the square of a half. */
HC_INLINE column64 add_square(column64 column, const limb32 *x, int k) {
    HC_UNROLL
    for (int j = 0; j < HALF; j++)
        if (k - j >= j && k - j < HALF)
            column = add_product(column, k - j == j ? x[j] : 2 * x[j], x[k - j]);
    return column;
}

/* a^2 = (a0^2 + a1^2) + ((a0 + a1)^2 - a0^2) phi, whose upper columns wrap. 108 products. */
HC_OUTLINE void limbs_sqr(fe_limbs *r, const fe_limbs *a) {
    limb32 a0[HALF], a1[HALF], sum[HALF];
    HC_UNROLL
    for (int i = 0; i < HALF; i++) {
        a0[i] = a->limb[i];
        a1[i] = a->limb[i + HALF];
        sum[i] = a0[i] + a1[i];
    }

    column64 low = ZERO_COLUMN, high = ZERO_COLUMN;
    HC_UNROLL
    for (int i = 0; i < HALF; i++) {
        const column64 first = add_square(ZERO_COLUMN, a0, i);
        const column64 wrapped = add_square(ZERO_COLUMN, sum, i + HALF);
        low = add_square(add_columns(add_columns(low, wrapped), first), a1, i);
        low = subtract_columns(low, add_square(ZERO_COLUMN, a0, i + HALF));
        high = add_square(subtract_columns(add_columns(high, wrapped), first), sum, i);
        high = add_square(high, a1, i + HALF);
        r->limb[i] = take_limb(&low, i);
        r->limb[i + HALF] = take_limb(&high, i + HALF);
    }
    finish_halves(r, low, high);
}

#endif
