/* p = 2^521 - 1 in 20 balanced limbs of 26 bits, which hold half the value: see radix.h. */
#ifndef HC_GENERIC_32_P521_H
#define HC_GENERIC_32_P521_H

#include "field/p521.h"

#include "generic/32/limbs.h"

/* With X = 7 (2^25 + 2^11), and twice that in the last limb, a factor is at most 6X < 2^31 in size
 * and a partial column at most 92 X^2 < 2^62.2, so the last carry is below 2^36. */
#define FE_HEADROOM 7

/* Multiplying by b is a Toeplitz matrix with 2b on and below its diagonal and b above. In blocks
 * that is (T, U; L, T), so the halves of the product are T (a0 + a1) + (U - T) a1 and
 * T (a0 + a1) + (L - T) a0. 300 products. */
HC_OUTLINE void limbs_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    struct {
        int32_t a0[HALF], a1[HALF], a_sum[HALF], t[2 * HALF], upper[2 * HALF], lower[2 * HALF];
    } f;
    HC_UNROLL
    for (int i = 0; i < HALF; i++) {
        const int32_t b0 = b->limb[i], b1 = b->limb[i + HALF];
        f.a0[i] = a->limb[i];
        f.a1[i] = a->limb[i + HALF];
        f.a_sum[i] = f.a0[i] + f.a1[i];
        f.t[HALF + i] = 2 * b0;
        f.t[i] = b1;
        f.upper[HALF + i] = b1 - 2 * b0;
        f.upper[i] = b0 - b1;
        f.lower[HALF + i] = 2 * (b1 - b0);
        f.lower[i] = 2 * b0 - b1;
    }

    int64_t low = 0, high = 0;
    HC_UNROLL
    for (int i = 0; i < HALF; i++) {
        const int64_t both = add_row(0, f.t + HALF + i, f.a_sum, HALF);
        low = add_row(low + both, f.upper + HALF + i, f.a1, HALF);
        high = add_row(high + both, f.lower + HALF + i, f.a0, HALF);
        r->limb[i] = take_limb(&low, i);
        r->limb[i + HALF] = take_limb(&high, i + HALF);
    }
    wrap_carry(r, HALF, low);
    wrap_carry(r, 0, high);
}

/* Each pair of limbs is multiplied once, with both doublings moved into the factors. 210 products.
 */
HC_OUTLINE void limbs_sqr(fe_limbs *r, const fe_limbs *a) {
    struct {
        int32_t once[FE_LIMBS], twice[FE_LIMBS];
    } f;
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++) {
        f.once[i] = a->limb[i];
        f.twice[i] = 2 * a->limb[i];
    }

    int64_t column = 0;
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++) {
        HC_UNROLL
        for (int j = 0; j < FE_LIMBS; j++) {
            const int k = j <= i ? i - j : i - j + FE_LIMBS;
            if (j <= k)
                column += product(j < k ? f.twice[j] : f.once[j], j <= i ? f.twice[k] : f.once[k]);
        }
        r->limb[i] = take_limb(&column, i);
    }
    wrap_carry(r, 0, column);
}

#include "field/field.h"

#endif
