/* Two-word integers in two's complement, also for targets that have no 128-bit type. */
#ifndef HC_GRP_WIDE_H
#define HC_GRP_WIDE_H

#include <stdint.h>

#include "base/mask.h"

#ifdef __SIZEOF_INT128__

typedef hc_uint128 wide;

HC_INLINE wide wide_of(uint64_t high, uint64_t low) {
    return (wide)high << 64 | low;
}

HC_INLINE uint64_t wide_low(wide a) {
    return (uint64_t)a;
}

HC_INLINE uint64_t wide_high(wide a) {
    return (uint64_t)(a >> 64);
}

HC_INLINE wide wide_add(wide a, wide b) {
    return a + b;
}

HC_INLINE wide wide_unsigned_product(uint64_t a, uint64_t b) {
    return (wide)a * b;
}

HC_INLINE wide wide_signed_product(int64_t a, int64_t b) {
    return (wide)((hc_int128)a * b);
}

/* a / 2^bits, rounded down, for bits from 1 to 63. */
HC_INLINE wide wide_shift_down(wide a, unsigned bits) {
    return (wide)((hc_int128)a >> (bits & 63));
}

#else

typedef struct {
    uint64_t high, low;
} wide;

HC_INLINE wide wide_of(uint64_t high, uint64_t low) {
    return (wide){high, low};
}

HC_INLINE uint64_t wide_low(wide a) {
    return a.low;
}

HC_INLINE uint64_t wide_high(wide a) {
    return a.high;
}

/* The carry is found without a comparison, which a compiler might turn into a branch. */
HC_OUTLINE wide wide_add(wide a, wide b) {
    const uint64_t low = a.low + b.low;
    return wide_of(a.high + b.high + (((a.low & b.low) | ((a.low | b.low) & ~low)) >> 63), low);
}

HC_INLINE wide wide_shift_down(wide a, unsigned bits) {
    return wide_of((uint64_t)((int64_t)wide_high(a) >> bits),
                   wide_low(a) >> bits | wide_high(a) << (64 - bits));
}

HC_INLINE wide wide_unsigned_product(uint64_t a, uint64_t b) {
    const uint64_t a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
    const uint64_t first = a1 * b0 + (a0 * b0 >> 32), second = a0 * b1 + (uint32_t)first;
    return wide_of(a1 * b1 + (first >> 32) + (second >> 32), second << 32 | (uint32_t)(a0 * b0));
}

HC_OUTLINE wide wide_signed_product(int64_t a, int64_t b) {
    wide product = wide_unsigned_product((uint64_t)a, (uint64_t)b);
    product.high -= (hc_barrier((uint64_t)(a >> 63)) & (uint64_t)b) +
                    (hc_barrier((uint64_t)(b >> 63)) & (uint64_t)a);
    return product;
}

#endif

HC_INLINE wide wide_from_signed(uint64_t a) {
    return wide_of((uint64_t)((int64_t)a >> 63), a);
}

#endif
