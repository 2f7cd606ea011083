/* The ladder of x-only key agreement. */
#ifndef HC_UNIT_MONTGOMERY_H
#define HC_UNIT_MONTGOMERY_H

#ifdef HC_FOUR_WAY
#include "curve/point/montgomery4.h"
#else
#include "curve/point/montgomery.h"
#endif

#include "curve/mul/scalar_lanes.h"
#include "unit/chunk.h"

typedef fe_word ladder_mask;
typedef scalar_lanes ladder_scalar;

HC_INLINE ladder_mask ladder_bit(const ladder_scalar *k, unsigned position) {
    return word_mask_bit(scalars_bit(k, position));
}

#include "curve/mul/ladder.h"

static void montgomery_multiply(hc_element *u, const hc_scalar *k, size_t count) {
    FE_ENTER();
    fe x[CHUNK_ROWS(count)], z[CHUNK_ROWS(count)];
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES) {
        ladder_state state;
        ladder_scalar scalars;
        fe_gather(&x[row], &u[i], sizeof *u, count - i);
        scalars_gather(&scalars, &k[i], count - i);
        ladder_init(&state, &x[row]);
        ladder(&state, &scalars);
        ladder_finish(&x[row], &z[row], &state);
    }
    chunk_invert(z, count);
    chunk_store_products(u, sizeof *u, x, z, count);
}
HC_EXPORT(montgomery_multiply);

#endif
