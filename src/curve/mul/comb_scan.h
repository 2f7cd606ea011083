/* The portable scan of a comb's table. It reads every entry, and keeps one by a mask. A field's
 * header may bring its own lookup_one or words_lookup, and says so with the macro before each. */
#ifndef HC_CURVE_MUL_COMB_SCAN_H
#define HC_CURVE_MUL_COMB_SCAN_H

#include "base/mask.h"
#include "curve/mul/points.h"

#ifndef FE_HAS_LOOKUP
#ifndef FE_HAS_LOOKUP_ONE

/* A word of two entries. The compiler splits it where there are no vectors. */
typedef uint64_t word_pair __attribute__((vector_size(16)));

/* One coordinate of the entry at `index`, from that coordinate's part of a table of `count`. */
HC_INLINE void lookup_one(uint64_t found[FE_WORDS], const uint64_t *table, unsigned count,
                          uint64_t index) {
    word_pair kept[FE_WORDS] = {{0}};
    const uint64_t odd = hc_mask_bit(index), high = hc_mask_bit(index >> 1);
    const word_pair side = {~odd, odd};
    for (unsigned first = 0; first < count; first += 4) {
        const uint64_t here = hc_mask_zero((index ^ first) / 4);
        const word_pair masks[2] = {side & (here & ~high), side & (here & high)};
        HC_UNROLL
        for (int i = 0; i < 2 * FE_WORDS; i++, table += 2) {
            word_pair pair;
            memcpy(&pair, table, sizeof pair);
            kept[i / 2] |= pair & masks[i % 2];
        }
    }
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++)
        found[i] = kept[i][0] | kept[i][1];
}

#endif

/* The same, with an index for each lane. */
HC_INLINE void words_lookup(fe_word found[FE_WORDS], const uint64_t *table, unsigned count,
                            fe_word index) {
    uint64_t indices[FE_LANES], own[FE_WORDS], lanes[FE_WORDS][FE_LANES];
    word_store(indices, index);
    for (int lane = 0; lane < FE_LANES; lane++) {
        lookup_one(own, table, count, indices[lane]);
        HC_UNROLL
        for (int i = 0; i < FE_WORDS; i++)
            lanes[i][lane] = own[i];
    }
    memcpy(found, lanes, sizeof lanes);
}

#endif

/* r = the comb's entry at `index`, of `count`. */
HC_OUTLINE void addend_scan_entries(addend *r, const uint64_t *entries, unsigned count,
                                    fe_word index) {
    fe_word found[FE_WORDS], entry[ENTRY_WORDS];
    for (int c = 0; c < ENTRY_COORDINATES; c++, entries += (size_t)count * FE_WORDS) {
        words_lookup(found, entries, count, index);
        HC_UNROLL
        for (int i = 0; i < FE_WORDS; i++)
            entry[i * ENTRY_COORDINATES + c] = found[i];
    }
    addend_from_entry(r, entry);
}

#endif
