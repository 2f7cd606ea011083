/* Moving numbers between bytes and words of any radix. Time depends on the sizes alone. */
#ifndef HC_BASE_WORDS_H
#define HC_BASE_WORDS_H

#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"

/* Reads `length` little-endian bytes into `count` words, with zeros above. length <= 8 count. */
void hc_words_from_bytes(uint64_t *words, size_t count, const uint8_t *bytes, size_t length);

/* Writes the low `length` bytes of a number, little-endian. */
void hc_words_to_bytes(uint8_t *bytes, size_t length, const uint64_t *words);

/* Copies bytes in reverse order, between buffers that do not overlap. */
void hc_reverse_bytes(uint8_t *out, const uint8_t *in, size_t length);

/* Cuts a number of `count` words into as many digits of radix < 64 bits, and drops any more. */
void hc_words_split(uint64_t *digits, size_t count, unsigned radix, const uint64_t *words);

/* The reverse. The two arrays do not overlap. */
void hc_words_join(uint64_t *words, size_t count, unsigned radix, const uint64_t *digits);

#endif
