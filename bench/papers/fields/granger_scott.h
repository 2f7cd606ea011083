/* What Algorithms 1, 3 and 4 of Granger and Scott, "Faster ECC over F_{2^521-1}", share. All use
 *
 *     c (x_i y_j + x_j y_i) = x_i y_i + c^2 x_j y_j - (x_i - c x_j)(y_i - c y_j)
 *
 * to multiply each pair of limbs once. They find the top column first, and wrap its carry twice. */
#ifndef HC_PAPERS_GRANGER_SCOTT_H
#define HC_PAPERS_GRANGER_SCOTT_H

#include "generic/64/wrapped.h"

/* The sum of (x_i - c x_j)(y_i - c y_j), over i < j with i + j = k. */
HC_INLINE hc_int128 pairs(const fe_limbs *x, const fe_limbs *y, int k, int c) {
    hc_int128 sum = 0;
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        if (i < k - i && k - i < FE_LIMBS)
            sum += product(x->limb[i] - c * x->limb[k - i], y->limb[i] - c * y->limb[k - i]);
    return sum;
}

/* Adds the last carry to the top limb, and what overflows there to limb 0. */
HC_INLINE void finish_top(fe_limbs *r, fe_limbs *result, hc_int128 carry) {
    carry += result->limb[FE_LIMBS - 1];
    result->limb[FE_LIMBS - 1] = take_limb(&carry);
    result->limb[0] += LIMB_WRAP(0) * (int64_t)carry;
    *r = *result;
}

#endif
