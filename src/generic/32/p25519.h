/* p = 2^255 - 19 in 10 balanced limbs of 26 and 25 bits by turns (Bernstein, "Curve25519: new
 * Diffie-Hellman speed records"). A product of two odd limbs counts twice. */
#ifndef HC_GENERIC_32_P25519_H
#define HC_GENERIC_32_P25519_H

#include "field/p25519.h"

#include "generic/32/limbs.h"

/* With X = 3 (2^25 + 2^11), and half that in odd limbs, a factor is at most 19X < 2^31 in size and
 * a column at most 125 X^2 < 2^61. The last is about 5 X^2, so its carry is below 2^35 once
 * wrapped. */
#define FE_HEADROOM 3

/* The limbs of a factor, with the multiples that the columns need. */
typedef struct {
    int32_t doubled[3][FE_LIMBS], wrapped[2][FE_LIMBS];
} multiples;

/* Schoolbook, 100 products. A square takes each pair of limbs once, 55 products. */
HC_INLINE void multiply(fe_limbs *r, const fe_limbs *a, const fe_limbs *b, int is_square) {
    multiples f;
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++) {
        HC_UNROLL
        for (int shift = 0; shift <= is_square + i % 2; shift++)
            f.doubled[shift][i] = a->limb[i] * (1 << shift);
        f.wrapped[0][i] = b->limb[i];
        f.wrapped[1][i] = b->limb[i] * 19;
    }

    int64_t column = 0;
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++) {
        HC_UNROLL
        for (int j = 0; j < FE_LIMBS; j++) {
            const int k = j <= i ? i - j : i - j + FE_LIMBS;
            const int shift = (j & k & 1) + (is_square && j < k);
            if (!is_square || j <= k)
                column += product(f.doubled[shift][j], f.wrapped[j > i][k]);
        }
        r->limb[i] = take_limb(&column, i);
    }
    wrap_carry(r, 0, column * 19);
}

HC_OUTLINE void limbs_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    multiply(r, a, b, 0);
}

HC_OUTLINE void limbs_sqr(fe_limbs *r, const fe_limbs *a) {
    multiply(r, a, a, 1);
}

#include "field/field.h"

#endif
