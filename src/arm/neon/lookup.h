/* The scan of a comb's table, with a load and one more instruction for each two words. */
#ifndef HC_ARM_NEON_LOOKUP_H
#define HC_ARM_NEON_LOOKUP_H

#include <arm_neon.h>

#include "base/compiler.h"

#define FE_HAS_LOOKUP_ONE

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

/* As in curve/mul/comb_scan.h. */
HC_INLINE void lookup_one(uint64_t found[FE_WORDS], const uint64_t *table, unsigned count,
                          uint64_t index) {
    uint64x2_t kept[FE_WORDS] = {{0}};
    uint32x4_t distance = veorq_u32(vdupq_n_u32((uint32_t)index), (uint32x4_t){0, 2, 1, 3});
    for (unsigned first = 0; first < count; first += 4) {
        IN_ORDER(distance);
        const uint64x2_t masks[2] = {vreinterpretq_u64_u32(vceqq_u32(distance, vdupq_n_u32(0))),
                                     vreinterpretq_u64_u32(vceqq_u32(distance, vdupq_n_u32(2)))};
        distance = vsubq_u32(distance, vdupq_n_u32(4));
        HC_UNROLL
        for (int i = 0; i < 2 * FE_WORDS; i++) {
            kept[i / 2] = vbslq_u64(masks[i % 2], load_and_step(&table), kept[i / 2]);
            IN_ORDER(kept[i / 2]);
        }
    }
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++) {
        /* As halves, since GCC takes a 64-bit OR to the core's registers. */
        const uint32x4_t both = vreinterpretq_u32_u64(kept[i]);
        vst1_u64(&found[i],
                 vreinterpret_u64_u32(vorr_u32(vget_low_u32(both), vget_high_u32(both))));
    }
}

#endif
