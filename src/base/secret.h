/* Handling secrets: where they come from, when they become public, and how they are erased. */
#ifndef HC_BASE_SECRET_H
#define HC_BASE_SECRET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Fills a buffer from the system's randomness. On failure the buffer is zero. */
__attribute__((warn_unused_result)) bool hc_random(void *buffer, size_t length);

/* Zeroes a buffer in a way that the compiler cannot remove. */
void hc_wipe(void *buffer, size_t length);

/* Says that a value derived from a secret is public by design, so that code may branch on it. It
 * does nothing, and has a file to itself so that a constant-time check can link its own in its
 * place and still test the objects that ship. */
void hc_declassify(const void *buffer, size_t length);

/* Makes a mask public. */
static inline bool hc_declassify_mask(uint64_t mask) {
    hc_declassify(&mask, sizeof mask);
    return mask != 0;
}

#endif
