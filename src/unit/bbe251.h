/* The ladder of BBE251. */
#ifndef HC_UNIT_BBE251_H
#define HC_UNIT_BBE251_H

#include "curve/point/binary_edwards.h"

#include "curve/mul/ladder.h"
#include "field/gf251/invert.h"
#include "job/gf251.h"

/* One row of lanes, as the fraction w2 / z2 of `state`. */
HC_INLINE void multiply_lanes(ladder_state *state, const uint8_t *scalars, unsigned cleared,
                              const uint8_t *ws, size_t count) {
    ladder_scalar k;
    k.cleared = cleared;
    fe_gather(&k.bits, scalars, HC_GF251_BYTES, count);
    ladder_start(state, ws, HC_GF251_BYTES, count);
    ladder(state, &k);
}

#ifdef FE_BITSLICED

enum { PASS_ITEMS = FE_LANES };

/* With 256 lanes an element is 8 KiB: six here, two in a step and 41 KiB in a product make 105. */
HC_OUTLINE void multiply_pass(uint8_t *out, const uint8_t *scalars, unsigned cleared,
                              const uint8_t *ws, size_t count) {
    ladder_state state;
    multiply_lanes(&state, scalars, cleared, ws, count);
    fe_invert_with(&state.z2, &state.w1, &state.w3, &state.z3);
    fe_mul(&state.w2, &state.w2, &state.z2);
    fe_scatter(out, HC_GF251_BYTES, count, &state.w2);
}

#else

enum { PASS_ITEMS = HC_CHUNK };

HC_OUTLINE void multiply_row(fe *w, fe *z, const uint8_t *scalars, unsigned cleared,
                             const uint8_t *ws, size_t count) {
    ladder_state state;
    multiply_lanes(&state, scalars, cleared, ws, count);
    *w = state.w2;
    *z = state.z2;
}

HC_OUTLINE void multiply_pass(uint8_t *out, const uint8_t *scalars, unsigned cleared,
                              const uint8_t *ws, size_t count) {
    const size_t rows = (count + FE_LANES - 1) / FE_LANES;
    fe w[rows], z[rows];
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES)
        multiply_row(&w[row], &z[row], scalars + i * HC_GF251_BYTES, cleared,
                     ws == NULL ? NULL : ws + i * HC_GF251_BYTES, count - i);
    fe_invert_many(z, rows);
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES) {
        fe_mul(&w[row], &w[row], &z[row]);
        fe_scatter(out + i * HC_GF251_BYTES, HC_GF251_BYTES, count - i, &w[row]);
    }
}

#endif

/* A chunk is one pass, unless another thread has changed the selection since it was cut. */
static void bbe251_multiply(uint8_t *out, const uint8_t *scalars, unsigned cleared,
                            const uint8_t *ws, size_t count) {
    for (size_t i = 0; i < count; i += PASS_ITEMS) {
        const size_t at = i * HC_GF251_BYTES;
        multiply_pass(out + at, scalars + at, cleared, ws == NULL ? NULL : ws + at,
                      count - i < PASS_ITEMS ? count - i : PASS_ITEMS);
    }
}
HC_EXPORT(bbe251_multiply);

#endif
