/* Precomputed multiples of the base points, written by codegen/tables.py.
 *
 * An entry is an affine point in the packed form of field/element.h, times the field's Montgomery
 * factor. A Weierstrass entry is (x, 2y). An Edwards entry is ((y + x) / 2, (y - x) / 2, -d x y) on
 * the twisted curve that the units work on. */
#ifndef HC_CURVE_TABLES_TABLES_H
#define HC_CURVE_TABLES_TABLES_H

#include <stdint.h>

/* Tooth t of comb c has weight 2^(spacing (c teeth + t)). A comb has an entry for each choice of
 * signs on its teeth in which the last is plus: bit t of the index says that tooth t is plus.
 *
 * Its words are in order of coordinate, index / 4, word and index % 4, so that one vector load
 * fetches the same word of four entries. But the high 32 bits of a word lie with entry index ^ 2.
 * Each half of such a vector then has a piece of all four, and one shuffle within the halves gives
 * four lanes their own. A comb has at least three teeth. */
typedef struct {
    const uint64_t *entries;
    unsigned combs, teeth, spacing;
    unsigned last_teeth; /* of the last comb, which may be short */
} hc_comb;

/* P, 3P, ..., (2^(width - 1) - 1) P, and then, if split is not 0, the same for 2^split P. An
 * entry has word i of coordinate c at i * coordinates + c, so that one load fetches a word of each.
 */
typedef struct {
    const uint64_t *entries;
    unsigned width, split;
} hc_odd_multiples;

#include "curve/tables/generated/declarations.h"

#endif
