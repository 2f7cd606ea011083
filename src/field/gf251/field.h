/* The contract of GF(2^251) = GF(2)[t] / (t^251 + t^7 + t^4 + t^2 + 1), which carryless.h and
 * bitsliced.h both meet. Nothing overflows in this field, so there are no bounds to keep.
 *
 *   FE_LANES                          an `fe` holds this many independent elements
 *   fe_mask                           a vector with a mask for each of them
 *   fe_load(r, bytes, stride, count)  1 to FE_LANES items of 32 little-endian bytes. Bits
 *                                     251 and up are dropped, and the other lanes are zero.
 *   fe_store(bytes, stride, a, count) the reverse, in canonical form. It may overwrite a.
 *   fe_set(r, k)                      every lane = the polynomial in the word k
 *   fe_bit(a, i)                      the mask of coefficient i of an element just loaded
 *   fe_add(r, a, b), fe_mul(r, a, b)  r may be a or b
 *   fe_select(r, mask, a, b)          r = mask ? a : b; r may be a or b
 *   fe_sqr(r, a)                      r is not a
 *   fe_mul_sparse_add(r, a, k, b)     r = k a + b, for a constant word k of at most four terms; r
 *                                     is not a, and may be b
 *
 * A backend defines `lane`, a GNU C vector of LANE_WORDS 64-bit words, and includes one of the two.
 */
#ifndef HC_FIELD_GF251_FIELD_H
#define HC_FIELD_GF251_FIELD_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/compiler.h"

/* Vectors pass only between static functions, so their calling convention does not matter. */
#pragma GCC diagnostic ignored "-Wpsabi"

enum { GF251_BITS = 251, GF251_WORDS = 4, GF251_SPARSE_TERMS = 4 };

/* t^251 */
#define GF251_FOLD UINT64_C(0x95)
#define GF251_TOP_WORD_MASK (UINT64_MAX >> 5)

/* The exponent of term n of a word, counting from its lowest; 64 if it has no such term. For
 * constants this is worked out at compile time. */
HC_INLINE unsigned sparse_exponent(uint64_t k, unsigned n) {
    k &= k - (n > 0);
    k &= k - (n > 1);
    k &= k - (n > 2);
    return k == 0 ? 64 : (unsigned)__builtin_ctzll(k);
}

HC_INLINE uint64_t little_endian(uint64_t word) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return __builtin_bswap64(word);
#else
    return word;
#endif
}

HC_INLINE uint64_t gf251_read_word(const uint8_t *item, size_t index) {
    uint64_t word;
    memcpy(&word, item + 8 * index, sizeof word);
    return little_endian(word) & (index == GF251_WORDS - 1 ? GF251_TOP_WORD_MASK : UINT64_MAX);
}

HC_INLINE void gf251_write_word(uint8_t *item, size_t index, uint64_t word) {
    word = little_endian(word);
    memcpy(item + 8 * index, &word, sizeof word);
}

#endif
