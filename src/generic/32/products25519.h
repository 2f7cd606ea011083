/* Products modulo 2^255 - 19 in 10 limbs of 26 and 25 bits by turns (Bernstein, "Curve25519: new
 * Diffie-Hellman speed records"). A product of two odd limbs counts twice. */
#ifndef HC_GENERIC_32_PRODUCTS25519_H
#define HC_GENERIC_32_PRODUCTS25519_H

#include "generic/32/carries.h"

/* With X = 3 (2^25 + 2^11), and half that in odd limbs, a factor is at most 19X < 2^31 in size and
 * a column at most 125 X^2 < 2^61. The last is about 5 X^2, so 19 times its carry is below 2^35. */
#define FE_HEADROOM 3

/* Schoolbook, 100 products. A square takes each pair of limbs once, 55 products. */
HC_INLINE void schoolbook(fe_limbs *r, const fe_limbs *a, const fe_limbs *b, int is_square) {
    const fe_limbs x = *a, y = *b;
    column64 column = ZERO_COLUMN;
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++) {
        HC_UNROLL
        for (int j = 0; j < FE_LIMBS; j++) {
            const int k = j <= i ? i - j : i - j + FE_LIMBS;
            const int times = 1 << ((j & k & 1) + (is_square && j < k));
            if (!is_square || j <= k)
                column = add_product(column, x.limb[j] * times, y.limb[k] * (j <= i ? 1 : 19));
        }
        r->limb[i] = take_limb(&column, i);
    }
    wrap_carry(r, 0, column, 19);
}

HC_OUTLINE void limbs_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    schoolbook(r, a, b, 0);
}

HC_OUTLINE void limbs_sqr(fe_limbs *r, const fe_limbs *a) {
    schoolbook(r, a, a, 1);
}

#endif
