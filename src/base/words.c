#include "base/words.h"

void hc_words_from_bytes(uint64_t *words, size_t count, const uint8_t *bytes, size_t length) {
    for (size_t i = 0; i < count; i++) {
        uint64_t word = 0;
        if (8 * i + 8 <= length) {
            HC_UNROLL
            for (unsigned j = 0; j < 8; j++)
                word |= (uint64_t)(bytes + 8 * i)[j] << (8 * j);
        } else {
            for (size_t j = length; j > 8 * i; j--)
                word = word << 8 | bytes[j - 1];
        }
        words[i] = word;
    }
}

void hc_words_to_bytes(uint8_t *bytes, size_t length, const uint64_t *words) {
    for (; length >= 8; length -= 8, bytes += 8, words++) {
        const uint64_t word = *words;
        HC_UNROLL
        for (unsigned j = 0; j < 8; j++)
            bytes[j] = (uint8_t)(word >> (8 * j));
    }
    for (size_t j = 0; j < length; j++)
        bytes[j] = (uint8_t)(*words >> (8 * j));
}

void hc_reverse_bytes(uint8_t *out, const uint8_t *in, size_t length) {
    for (size_t i = 0; i < length; i++)
        out[i] = in[length - 1 - i];
}

/* Digit i > 0 starts below word i, so the word after its first always exists. */
void hc_words_split(uint64_t *digits, size_t count, unsigned radix, const uint64_t *words) {
    const uint64_t mask = (UINT64_C(1) << radix) - 1;
    digits[0] = words[0] & mask;
    for (size_t i = 1, position = radix; i < count; i++, position += radix) {
        const uint64_t *from = words + position / 64;
        digits[i] = (from[0] >> position % 64 | from[1] << 1 << (63 - position % 64)) & mask;
    }
}

void hc_words_join(uint64_t *words, size_t count, unsigned radix, const uint64_t *digits) {
    words[0] = digits[0];
    for (size_t i = 1, position = radix; i < count; i++, position += radix) {
        uint64_t *to = words + position / 64;
        words[i] = 0;
        to[0] |= digits[i] << position % 64;
        to[1] |= digits[i] >> 1 >> (63 - position % 64);
    }
}
