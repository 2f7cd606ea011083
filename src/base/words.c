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
    for (size_t i = 0; i < length; i++)
        bytes[i] = (uint8_t)(words[i / 8] >> (8 * (i % 8)));
}

void hc_reverse_bytes(uint8_t *out, const uint8_t *in, size_t length) {
    for (size_t i = 0; i < length; i++)
        out[i] = in[length - 1 - i];
}

void hc_words_regroup(uint64_t *out, size_t out_count, unsigned out_radix, const uint64_t *in,
                      size_t in_count, unsigned in_radix) {
    size_t source = 0;
    unsigned used = 0; /* bits of in[source] that are already placed */
    for (size_t i = 0; i < out_count; i++) {
        uint64_t digit = 0;
        unsigned filled = 0;
        while (filled < out_radix && source < in_count) {
            const unsigned left = in_radix - used, room = out_radix - filled;
            digit |= (in[source] >> used) << filled;
            filled += left;
            if (left > room) {
                used += room;
            } else {
                source++;
                used = 0;
            }
        }
        out[i] = digit & (UINT64_MAX >> (64 - out_radix));
    }
}
