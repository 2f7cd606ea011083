/* The scan of a comb's table, with a whole entry kept in registers. It follows the formulas. */
#ifndef HC_ARM_NEON_COMB_SCAN_H
#define HC_ARM_NEON_COMB_SCAN_H

#include <arm_neon.h>

#include "curve/mul/points.h"

#define POINT_HAS_COMB_SCAN

/* Hides a vector from the optimiser, and keeps the steps in the order written. */
#define IN_ORDER(vector) __asm__ volatile("" : "+w"(vector))

/* Reads two words and steps past them. Hiding the pointer keeps the step in the load, where it is
 * free: ARMv7's vector loads take no offset. */
HC_INLINE uint64x2_t load_and_step(const uint64_t **words) {
    const uint64x2_t loaded = vld1q_u64(*words);
    *words += 2;
#ifdef __arm__
    __asm__ volatile("" : "+r"(*words));
#endif
    return loaded;
}

/* r = entries[index], reading all `count` of them. */
HC_OUTLINE void addend_scan_entries(addend *r, const uint64_t *entries, unsigned count,
                                    fe_word index) {
    uint64x2_t found[ENTRY_WORDS / 2] = {{0}};
    uint64x1_t last = {0}; /* of an odd number of words */
    for (unsigned i = 0; i < count; i++) {
        uint32x4_t distance = vdupq_n_u32((uint32_t)index - i);
        IN_ORDER(distance);
        const uint64x2_t mask = vreinterpretq_u64_u32(vceqq_u32(distance, vdupq_n_u32(0)));
        HC_UNROLL
        for (int j = 0; j < ENTRY_WORDS / 2; j++) {
            found[j] = vbslq_u64(mask, load_and_step(&entries), found[j]);
            IN_ORDER(found[j]);
        }
        if (ENTRY_WORDS % 2) {
            last = vbsl_u64(vget_low_u64(mask), vld1_u64(entries++), last);
            IN_ORDER(last);
        }
    }

    fe_word words[ENTRY_WORDS];
    HC_UNROLL
    for (size_t j = 0; j < ENTRY_WORDS / 2; j++)
        vst1q_u64(&words[2 * j], found[j]);
    if (ENTRY_WORDS % 2)
        vst1_u64(&words[ENTRY_WORDS - 1], last);
    addend_from_entry(r, words);
}

#endif
