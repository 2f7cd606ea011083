/* The body of a unit for x-only key agreement. It follows a field, a curve's parameters and
 * Montgomery formulas, and gives MONTGOMERY_OPS. */
#ifndef HC_CURVE_UNIT_MONTGOMERY_H
#define HC_CURVE_UNIT_MONTGOMERY_H

#include "curve/mul/scalar_lanes.h"
#include "curve/unit/group.h"

typedef fe_word ladder_mask;
typedef scalar_lanes ladder_scalar;

HC_INLINE ladder_mask ladder_bit(const ladder_scalar *k, unsigned position) {
    return word_mask_bit(scalars_bit(k, position));
}

#include "curve/mul/ladder.h"

static void montgomery_multiply(hc_element *u, const hc_scalar *k, size_t count) {
    fe x[GROUP_ROWS], z[GROUP_ROWS];
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES) {
        ladder_state state;
        ladder_scalar scalars;
        fe_gather(&x[row], &u[i], sizeof *u, count - i);
        scalars_gather(&scalars, &k[i], count - i);
        ladder_init(&state, &x[row]);
        ladder(&state, &scalars);
        ladder_finish(&x[row], &z[row], &state);
    }
    group_invert(z, count);
    group_store_products(u, sizeof *u, x, z, count);
}

#define MONTGOMERY_OPS                                                                             \
    { .multiply = montgomery_multiply }

#endif
