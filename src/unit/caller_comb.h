/* Makes the comb of a caller's point. The body that includes this defines, for its curve:
 *
 *   walker, step                   a point that takes any additions, and one made ready to be added
 *   walker_double(r, n), walker_add(r, step), step_from(r, walker), step_negate(r)
 *   entry_start(x, y, z, walker), entry_finish(entry, x, y, 1 / z)    as in edwards_entries.h
 */
#ifndef HC_UNIT_CALLER_COMB_H
#define HC_UNIT_CALLER_COMB_H

#include "curve/mul/comb.h"
#include "field/inverse.h"
#include "job/group.h"

enum {
    TEETH = CURVE_CALLER_TEETH,
    SPACING = CURVE_CALLER_SPACING,
    COMBS = (CURVE_ORDER_BITS + TEETH * SPACING - 1) / (TEETH * SPACING),
    COMB_ENTRIES = 1 << (TEETH - 1),
};
_Static_assert(COMBS *TEETH *SPACING - SPACING < CURVE_ORDER_BITS, "every comb is whole");
_Static_assert(COMBS *COMB_ENTRIES *ENTRY_WORDS <= HC_TABLE_WORDS(CURVE_ORDER_BITS), "they fit");

HC_INLINE hc_comb caller_comb(const uint64_t *table) {
    return (hc_comb){table, COMBS, TEETH, SPACING, TEETH};
}

HC_INLINE void store_entries(uint64_t *entries, fe *x, fe *y, fe *z) {
    fe_invert_many(z, COMB_ENTRIES);
    memset(entries, 0, sizeof *entries * COMB_ENTRIES * ENTRY_WORDS);
    for (int i = 0; i < COMB_ENTRIES; i++) {
        hc_element entry[ENTRY_COORDINATES];
        entry_finish(entry, &x[i], &y[i], &z[i]);
        for (int c = 0; c < ENTRY_COORDINATES; c++) {
            for (int j = 0; j < FE_WORDS; j++) {
                const int place = ((c * COMB_ENTRIES + i) / 4 * FE_WORDS + j) * 4 + i % 4;
                entries[place] |= entry[c].word[j] & UINT32_MAX;
                entries[place ^ 2] |= entry[c].word[j] >> 32 << 32;
            }
        }
    }
}

/* Gives the entries of one comb, not yet affine, and moves `tooth` from its first tooth to its
 * last. They start with every sign minus but the last, and follow a Gray code: turning a sign adds
 * twice its tooth, or takes that away again. */
HC_OUTLINE void walk_comb(fe *x, fe *y, fe *z, walker *tooth) {
    step minus[TEETH - 1], twice[TEETH - 1];
    for (int t = 0; t < TEETH - 1; t++) {
        step_from(&minus[t], tooth);
        step_negate(&minus[t]);
        walker_double(tooth, 1);
        step_from(&twice[t], tooth);
        walker_double(tooth, SPACING - 1);
    }

    walker sum = *tooth;
    for (int t = 0; t < TEETH - 1; t++)
        walker_add(&sum, &minus[t]);
    entry_start(&x[0], &y[0], &z[0], &sum);
    for (unsigned i = 1; i < COMB_ENTRIES; i++) {
        const unsigned index = i ^ i >> 1;
        step *turned = &twice[__builtin_ctz(i)];
        walker_add(&sum, turned);
        step_negate(turned);
        entry_start(&x[index], &y[index], &z[index], &sum);
    }
}

HC_INLINE void make_caller_comb(uint64_t *table, walker *tooth) {
    for (size_t comb = 0; comb < COMBS; comb++) {
        fe x[COMB_ENTRIES], y[COMB_ENTRIES], z[COMB_ENTRIES];
        if (comb > 0)
            walker_double(tooth, SPACING);
        walk_comb(x, y, z, tooth);
        store_entries(table + comb * COMB_ENTRIES * ENTRY_WORDS, x, y, z);
    }
}

#endif
