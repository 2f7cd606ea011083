/* Field operations whose results all have magnitude 1, so that formulas made of them and of
 * products need no bookkeeping. The maps spend their time in square roots, not in these carries. */
#ifndef HC_CURVE_MAP_REDUCED_H
#define HC_CURVE_MAP_REDUCED_H

#include "field/field.h"

_Static_assert(FE_LANES == 1, "the maps take one input at a time");

HC_OUTLINE void fe_plus(fe *r, const fe *a, const fe *b) {
    fe_add(r, a, b);
    fe_carry(r);
}

HC_OUTLINE void fe_minus(fe *r, const fe *a, const fe *b) {
    fe_sub(r, a, b);
    fe_carry(r);
}

/* r = c a, for a public c below 2^20 in size. */
HC_OUTLINE void fe_times(fe *r, const fe *a, int32_t c) {
    fe_mul_small(r, a, (uint32_t)(c < 0 ? -c : c));
    if (c < 0)
        fe_neg(r, r);
}

/* Makes r even, which RFC 9496 calls non-negative. */
HC_OUTLINE void fe_abs(fe *r) {
    fe_negate_if(r, fe_is_odd(r));
}

#endif
