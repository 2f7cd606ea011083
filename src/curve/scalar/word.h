/* Double-width operations on 64-bit words, free of branches on every target. */
#ifndef HC_CURVE_SCALAR_WORD_H
#define HC_CURVE_SCALAR_WORD_H

#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"

#ifdef __SIZEOF_INT128__

/* Returns the low word of a * b + c + *carry and leaves the high word in *carry. */
HC_INLINE uint64_t word_mul_add(uint64_t a, uint64_t b, uint64_t c, uint64_t *carry) {
    const hc_uint128 sum = (hc_uint128)a * b + c + *carry;
    *carry = (uint64_t)(sum >> 64);
    return (uint64_t)sum;
}

#else

/* The same from 32-bit halves. No line overflows, as (2^32 - 1)^2 + 2 (2^32 - 1) = 2^64 - 1. */
HC_INLINE uint64_t word_mul_add(uint64_t a, uint64_t b, uint64_t c, uint64_t *carry) {
    const uint64_t a0 = (uint32_t)a;
    const uint64_t a1 = a >> 32;
    const uint64_t b0 = (uint32_t)b;
    const uint64_t b1 = b >> 32;
    const uint64_t low = a0 * b0 + (uint32_t)c + (uint32_t)*carry;
    const uint64_t left = a1 * b0 + (low >> 32) + (c >> 32);
    const uint64_t right = a0 * b1 + (uint32_t)left + (*carry >> 32);
    *carry = a1 * b1 + (left >> 32) + (right >> 32);
    return right << 32 | (uint32_t)low;
}

#endif

/* r += a * factor, over `count` words. Returns the word that overflows. */
HC_INLINE uint64_t words_mul_add(uint64_t *r, const uint64_t *a, size_t count, uint64_t factor) {
    uint64_t carry = 0;
    for (size_t i = 0; i < count; i++)
        r[i] = word_mul_add(a[i], factor, r[i], &carry);
    return carry;
}

/* a + b + *carry, with a carry of 0 or 1 in and out. The carry comes from the top bits, because
 * compilers for 32-bit targets turn a 64-bit comparison into a branch. */
HC_INLINE uint64_t word_add(uint64_t a, uint64_t b, uint64_t *carry) {
    const uint64_t sum = a + b + *carry;
    *carry = ((a & b) | ((a | b) & ~sum)) >> 63;
    return sum;
}

/* a - b - *borrow, with a borrow of 0 or 1 in and out. */
HC_INLINE uint64_t word_sub(uint64_t a, uint64_t b, uint64_t *borrow) {
    const uint64_t difference = a - b - *borrow;
    *borrow = ((~a & b) | ((~a | b) & difference)) >> 63;
    return difference;
}

#endif
