/* Granger and Scott's Algorithms 3 and 4, for t^n - c. With X the size of a limb, a factor is at
 * most 2X in size. The wrapped part of a column is summed first, and multiplied by c once. */
#ifndef HC_PAPERS_CRANDALL_H
#define HC_PAPERS_CRANDALL_H

#include "fields/granger_scott.h"

HC_OUTLINE void limbs_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    enum { TOP = FE_LIMBS - 1 };
    hc_int128 squares[FE_LIMBS], from[FE_LIMBS + 1], upto = 0;
    from[FE_LIMBS] = 0;
    HC_UNROLL
    for (int i = TOP; i >= 0; i--) {
        squares[i] = product(a->limb[i], b->limb[i]);
        from[i] = from[i + 1] + squares[i];
    }

    fe_limbs result;
    hc_int128 top = from[0] - pairs(a, b, TOP, 1), column = 0;
    result.limb[TOP] = take_limb(&top);
    HC_UNROLL
    for (int k = 0; k < TOP; k++) {
        const hc_int128 wrapped = from[k + 1] - pairs(a, b, k + FE_LIMBS, 1) + (k == 0 ? top : 0);
        upto += squares[k];
        column += upto - pairs(a, b, k, 1) + LIMB_WRAP(0) * wrapped;
        result.limb[k] = take_limb(&column);
    }
    finish_top(r, &result, column);
}

#endif
