/* Masks: words that are all ones for true and all zeros for false, made without branches. */
#ifndef HC_BASE_MASK_H
#define HC_BASE_MASK_H

#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"

/* Hides a value from the optimiser, which could otherwise turn a mask back into a branch. */
HC_INLINE uint64_t hc_barrier(uint64_t value) {
    __asm__("" : "+r"(value));
    return value;
}

/* The mask of bit 0. */
HC_INLINE uint64_t hc_mask_bit(uint64_t value) {
    return hc_barrier(0 - (value & 1));
}

HC_INLINE uint64_t hc_mask_zero(uint64_t value) {
    value = hc_barrier(value);
    return hc_mask_bit((~value & (value - 1)) >> 63);
}

HC_INLINE uint64_t hc_mask_words_zero(const uint64_t *words, size_t count) {
    uint64_t any = 0;
    for (size_t i = 0; i < count; i++)
        any |= words[i];
    return hc_mask_zero(any);
}

/* mask ? a : b */
HC_INLINE uint64_t hc_select(uint64_t mask, uint64_t a, uint64_t b) {
    return b ^ ((a ^ b) & mask);
}

#endif
