/* The scan of a comb's table on a CPU with a few 32-bit registers and no vectors. It keeps four
 * masks and one word at a time, where the portable scan would spill most of what it touches. */
#ifndef HC_GENERIC_32_LOOKUP_H
#define HC_GENERIC_32_LOOKUP_H

#include <stdint.h>

#include "base/compiler.h"

#if UINTPTR_MAX == UINT32_MAX && !defined(__SSE2__) && !defined(__ARM_NEON)
#define FE_HAS_LOOKUP_ONE

/* The mask of a == b, both below 2^31. */
HC_INLINE uint32_t mask_equal32(uint32_t a, uint32_t b) {
    uint32_t difference = a ^ b;
    __asm__("" : "+r"(difference));
    uint32_t mask = (uint32_t)((int32_t)(difference - 1) >> 31);
    __asm__("" : "+r"(mask));
    return mask;
}

/* As in curve/mul/comb_scan.h. */
HC_INLINE void lookup_one(uint64_t found[FE_WORDS], const uint64_t *table, unsigned count,
                          uint64_t index) {
    for (int i = 0; i < FE_WORDS; i++)
        found[i] = 0;
    for (unsigned first = 0; first < count; first += 4) {
        uint32_t masks[4];
        HC_UNROLL
        for (unsigned j = 0; j < 4; j++)
            masks[j] = mask_equal32((uint32_t)index, first + j);
        HC_UNROLL
        for (int i = 0; i < FE_WORDS; i++) {
            uint32_t low = (uint32_t)found[i], high = (uint32_t)(found[i] >> 32);
            HC_UNROLL
            for (int j = 0; j < 4; j++, table++) {
                low |= (uint32_t)*table & masks[j];
                high |= (uint32_t)(*table >> 32) & masks[j ^ 2];
                __asm__ volatile("" : "+r"(low), "+r"(high) : : "memory"); /* in this order */
            }
            found[i] = (uint64_t)high << 32 | low;
        }
    }
}

#endif
#endif
