/* The portable scan of a comb's table. It reads every entry, and keeps one by a mask. A field's
 * header may bring its own lookup_one or words_lookup, and says so with the macro before each. */
#ifndef HC_CURVE_MUL_COMB_SCAN_H
#define HC_CURVE_MUL_COMB_SCAN_H

#include "base/mask.h"
#include "curve/mul/points.h"

#ifndef FE_HAS_LOOKUP
#ifndef FE_HAS_LOOKUP_ONE

/* The same word of as many entries as one instruction can take. */
#if defined(__SSE2__) || defined(__ARM_NEON)
typedef uint64_t scan_word __attribute__((vector_size(16)));
#else
typedef uint64_t scan_word;
#endif
enum { SCAN_BYTES = sizeof(scan_word), SCAN_WIDTH = SCAN_BYTES / 8, SCAN_PARTS = 4 / SCAN_WIDTH };

/* One coordinate of the entry at `index`, from that coordinate's part of a table of `count`. */
HC_INLINE void lookup_one(uint64_t found[FE_WORDS], const uint64_t *table, unsigned count,
                          uint64_t index) {
    const uint64_t odd = hc_mask_bit(index), late = hc_mask_bit(index >> 1) ^ ~(uint64_t)UINT32_MAX;
    const uint64_t places[4] = {~late & ~odd, ~late & odd, late & ~odd, late & odd};
    scan_word kept[FE_WORDS] = {0}, masks[SCAN_PARTS];
    memcpy(masks, places, sizeof masks);
    for (unsigned first = 0; first < count; first += 4) {
        const uint64_t here = hc_mask_zero((index ^ first) / 4);
        HC_UNROLL
        for (int i = 0; i < FE_WORDS; i++) {
            scan_word sum = kept[i], word;
            HC_UNROLL
            for (int part = 0; part < SCAN_PARTS; part++, table += SCAN_WIDTH) {
                memcpy(&word, __builtin_assume_aligned(table, _Alignof(uint64_t)), sizeof word);
                sum |= word & (masks[part] & here);
            }
            kept[i] = sum;
        }
    }
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++) {
        uint64_t words[SCAN_WIDTH];
        memcpy(words, &kept[i], sizeof words);
        found[i] = words[0] | words[SCAN_WIDTH - 1];
    }
}

#endif

/* The same, with an index for each lane. */
HC_INLINE void words_lookup(fe_word found[FE_WORDS], const uint64_t *table, unsigned count,
                            fe_word index) {
#if FE_LANES == 1
    lookup_one(found, table, count, index);
#else
    uint64_t indices[FE_LANES], own[FE_WORDS], lanes[FE_WORDS][FE_LANES];
    word_store(indices, index);
    for (int lane = 0; lane < FE_LANES; lane++) {
        lookup_one(own, table, count, indices[lane]);
        HC_UNROLL
        for (int i = 0; i < FE_WORDS; i++)
            lanes[i][lane] = own[i];
    }
    memcpy(found, lanes, sizeof lanes);
#endif
}

#endif

/* r = the comb's entry at `index`, of `count`. */
HC_OUTLINE void comb_scan(addend *r, const uint64_t *entries, unsigned count, fe_word index) {
    fe_word words[ENTRY_COORDINATES][FE_WORDS];
    for (int c = 0; c < ENTRY_COORDINATES; c++, entries += (size_t)count * FE_WORDS)
        words_lookup(words[c], entries, count, index);
    addend_from_words(r, words);
}

#endif
