/* GF(2^251), one element at a time, by 64-bit integer multiplication. */
#ifndef HC_GENERIC_64_GF251_H
#define HC_GENERIC_64_GF251_H

#include "field/gf251/lane128.h"

#define EVERY_FOURTH UINT64_C(0x1111111111111111)

/* Each operand is dealt into four integers that keep every fourth bit. A column of an integer
 * product of those counts terms, and its low bit is their carry-less sum, as long as the count
 * stays below 16 and so clear of the next column. That holds with a's top four bits left out; their
 * own products have one term a column, and no carries at all. */
HC_OUTLINE lane word_mul(uint64_t a, uint64_t b) {
    const uint64_t top = a & ~(UINT64_MAX >> 4);
    uint64_t low = 0, high = 0;
    HC_UNROLL
    for (unsigned k = 0; k < 4; k++) {
        hc_uint128 sum = 0;
        HC_UNROLL
        for (unsigned i = 0; i < 4; i++)
            sum ^= (hc_uint128)(a & EVERY_FOURTH >> 4 << i) * (b & EVERY_FOURTH << (k - i) % 4);
        const hc_uint128 of_top = (hc_uint128)top * (b & EVERY_FOURTH << k);
        low ^= ((uint64_t)sum & EVERY_FOURTH << k) ^ (uint64_t)of_top;
        high ^= ((uint64_t)(sum >> 64) & EVERY_FOURTH << k) ^ (uint64_t)(of_top >> 64);
    }
    return (lane){low, high};
}

/* Puts a zero between each two bits. */
HC_INLINE lane word_sqr(uint64_t a) {
    lane r = {a & UINT32_MAX, a >> 32};
    r = (r | r << 16) & UINT64_C(0x0000ffff0000ffff);
    r = (r | r << 8) & UINT64_C(0x00ff00ff00ff00ff);
    r = (r | r << 4) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    r = (r | r << 2) & UINT64_C(0x3333333333333333);
    return (r | r << 1) & UINT64_C(0x5555555555555555);
}

#include "generic/gf251_lane.h"

#include "field/gf251/carryless.h"

#endif
