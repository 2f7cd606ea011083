/* GF(2^251), one element at a time, by NEON's 8-bit polynomial multiplier. */
#ifndef HC_ARM_NEON_GF251_H
#define HC_ARM_NEON_GF251_H

#include <arm_neon.h>

#include "field/gf251/lane128.h"

#define LANE_IN_SOFTWARE

/* A word is held as eight bytes: GCC moves a uint64x1_t through the integer registers. */
HC_INLINE uint8x8_t low_word(lane a) {
    return (uint8x8_t)vget_low_u64((uint64x2_t)a);
}

HC_INLINE uint8x8_t high_word(lane a) {
    return (uint8x8_t)vget_high_u64((uint64x2_t)a);
}

HC_INLINE lane join_words(uint8x8_t low, uint8x8_t high) {
    return (lane)vcombine_u64((uint64x1_t)low, (uint64x1_t)high);
}

/* Eight products of a byte by a byte, each in 16 bits. */
HC_INLINE lane bytes_mul(uint8x8_t a, uint8x8_t b) {
    return (lane)vmull_p8(vreinterpret_p8_u8(a), vreinterpret_p8_u8(b));
}

/* Product i pairs byte i with byte i + n, and so belongs at byte 2i + n. In the last n products
 * that index wrapped round, and they belong 8 bytes lower. */
HC_INLINE uint8x16_t unwrap(lane products, unsigned n) {
    const uint32x2_t mask = vcreate_u32(UINT64_MAX >> 8 * n >> 8 * n);
    const uint8x8_t kept = (uint8x8_t)vand_u32((uint32x2_t)high_word(products), mask);
    const uint8x8_t low = veor_u8(veor_u8(low_word(products), high_word(products)), kept);
    return (uint8x16_t)join_words(low, kept);
}

/* Moves the products of bytes n places apart to where they belong. The top n bytes are zero, so a
 * rotation shifts. The count must be a literal, so this is a macro. */
#define PLACE(products, n) ((lane)vextq_u8(unwrap(products, n), unwrap(products, n), 16 - (n)))
#define DIAGONAL(a, b, n) bytes_mul(a, vext_u8(b, b, n))

/* Schoolbook on bytes, by diagonals that wrap round. */
HC_INLINE lane word_mul(uint8x8_t a, uint8x8_t b) {
    const lane one = DIAGONAL(a, b, 1) ^ DIAGONAL(b, a, 1);
    const lane two = DIAGONAL(a, b, 2) ^ DIAGONAL(b, a, 2);
    const lane three = DIAGONAL(a, b, 3) ^ DIAGONAL(b, a, 3);
    const lane four = DIAGONAL(a, b, 4);
    return bytes_mul(a, b) ^ PLACE(one, 1) ^ PLACE(two, 2) ^ PLACE(three, 3) ^ PLACE(four, 4);
}

HC_INLINE lane lane_mul_low(lane a, lane b) {
    return word_mul(low_word(a), low_word(b));
}

HC_INLINE lane lane_mul_high(lane a, lane b) {
    return word_mul(high_word(a), high_word(b));
}

HC_INLINE lane lane_sqr_low(lane a) {
    return bytes_mul(low_word(a), low_word(a));
}

HC_INLINE lane lane_sqr_high(lane a) {
    return bytes_mul(high_word(a), high_word(a));
}

/* Left, or right for a negative count. */
HC_INLINE lane shift_words(lane a, int count) {
#if defined __arm__ && !defined __clang__
    /* GCC would do the operators in integer registers. */
    return (lane)vshlq_u64((uint64x2_t)a, vdupq_n_s64(count));
#else
    return count < 0 ? a >> -count : a << count;
#endif
}

/* The low and the high halves of k times each word. The compiler shares these between the two
 * functions below. */
HC_INLINE void sparse_halves(lane halves[2], lane a, uint64_t k) {
    lane low = {0}, high = {0};
    HC_UNROLL
    for (unsigned n = 0; n < GF251_SPARSE_TERMS; n++) {
        const unsigned exponent = sparse_exponent(k, n);
        if (exponent < 64)
            low ^= shift_words(a, (int)exponent);
        if (exponent < 64 && exponent > 0)
            high ^= shift_words(a, (int)exponent - 64);
    }
    halves[0] = low;
    halves[1] = high;
}

HC_INLINE lane lane_sparse_low(lane a, uint64_t k) {
    lane halves[2];
    sparse_halves(halves, a, k);
    return join_words(low_word(halves[0]), low_word(halves[1]));
}

HC_INLINE lane lane_sparse_high(lane a, uint64_t k) {
    lane halves[2];
    sparse_halves(halves, a, k);
    return join_words(high_word(halves[0]), high_word(halves[1]));
}

HC_INLINE lane lane_middle(lane a, lane b) {
    return (lane)vextq_u64((uint64x2_t)a, (uint64x2_t)b, 1);
}

#include "field/gf251/carryless.h"

#endif
