/* The Montgomery ladder. The point code defines:
 *   LADDER_BITS
 *   ladder_mask                 a mask for each lane, of a type that has ^
 *   ladder_bit(k, i)            the mask of bit i of a ladder_scalar
 *   ladder_swap(state, mask)    exchanges the two points of a ladder_state
 *   ladder_step(state, mask)    the same, and then (P, Q) = (2P, P + Q)
 */
#ifndef HC_CURVE_MUL_LADDER_H
#define HC_CURVE_MUL_LADDER_H

#include "base/compiler.h"

/* Takes a state from (0, P) to (kP, kP + P). */
HC_INLINE void ladder(ladder_state *state, const ladder_scalar *k) {
    ladder_mask swapped = {0};
    for (unsigned i = LADDER_BITS; i-- > 0;) {
        const ladder_mask bit = ladder_bit(k, i);
        ladder_step(state, bit ^ swapped);
        swapped = bit;
    }
    ladder_swap(state, swapped);
}

#endif
