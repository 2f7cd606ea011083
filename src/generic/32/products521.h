/* Products modulo 2^521 - 1 in 20 limbs of 26 bits, which hold half the value: see radix.h. */
#ifndef HC_GENERIC_32_PRODUCTS521_H
#define HC_GENERIC_32_PRODUCTS521_H

#include "generic/32/carries.h"

/* With X = 7 (2^25 + 2^11), and twice that in the last limb, a factor is at most 6X < 2^31 in size
 * and a partial column at most 92 X^2 < 2^62.2, so the last carries are below 2^36. */
#define FE_HEADROOM 7

HC_INLINE void finish_halves(fe_limbs *r, column64 low, column64 high) {
    wrap_carry(r, HALF, low, 1);
    wrap_carry(r, 0, high, 1);
}

/* Multiplying by b is a Toeplitz matrix with 2b on and below its diagonal and b above. In blocks
 * that is (T, U; L, T), so the halves of the product are T (a0 + a1) + (U - T) a1 and
 * T (a0 + a1) + (L - T) a0. 300 products. */
#define OWN_FACTOR(half) (1 - (half))
HC_INLINE limb32 block_entry(int block, int is_below, limb32 b0, limb32 b1) {
    if (block == LOW_BLOCK)
        return is_below ? b1 - 2 * b0 : b0 - b1;
    if (block == HIGH_BLOCK)
        return is_below ? 2 * (b1 - b0) : 2 * b0 - b1;
    return is_below ? 2 * b0 : b1;
}

#include "generic/32/karatsuba.h"

/* Each pair of limbs is multiplied once, and the doublings move into the factors: 210 products. */
HC_OUTLINE void limbs_sqr(fe_limbs *r, const fe_limbs *a) {
    const fe_limbs x = *a;
    column64 column = ZERO_COLUMN;
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++) {
        HC_UNROLL
        for (int apart = 0; apart <= HALF; apart++) {
            const int k = (i + 1) / 2 + apart, j = k <= i ? i - k : i - k + FE_LIMBS;
            if (apart < HALF || i % 2 == 0)
                column =
                    add_product(column, x.limb[j] * (k <= i ? 2 : 1), x.limb[k] * (j != k ? 2 : 1));
        }
        r->limb[i] = take_limb(&column, i);
    }
    wrap_carry(r, 0, column, 1);
}

#endif
