/* GF(2^251), one element at a time, by 32-bit integer multiplication. */
#ifndef HC_GENERIC_32_GF251_H
#define HC_GENERIC_32_GF251_H

#include "field/gf251/lane128.h"

#define EVERY_FOURTH UINT32_C(0x11111111)

/* Each operand is dealt into four integers that keep every fourth bit. A column of an integer
 * product of those counts at most 8 terms, so it stays clear of the next, and its low bit is their
 * carry-less sum. */
HC_OUTLINE uint64_t half_mul(uint32_t a, uint32_t b) {
    uint64_t product = 0;
    HC_UNROLL
    for (unsigned k = 0; k < 4; k++) {
        uint64_t sum = 0;
        HC_UNROLL
        for (unsigned i = 0; i < 4; i++)
            sum ^= (uint64_t)(a & EVERY_FOURTH << i) * (b & EVERY_FOURTH << (k - i) % 4);
        product |= sum & UINT64_C(0x1111111111111111) << k;
    }
    return product;
}

/* Karatsuba. */
HC_INLINE lane word_mul(uint64_t a, uint64_t b) {
    const uint64_t low = half_mul((uint32_t)a, (uint32_t)b);
    const uint64_t high = half_mul((uint32_t)(a >> 32), (uint32_t)(b >> 32));
    const uint64_t middle = half_mul((uint32_t)(a ^ a >> 32), (uint32_t)(b ^ b >> 32)) ^ low ^ high;
    return (lane){low ^ middle << 32, high ^ middle >> 32};
}

/* Puts a zero between each two bits. The integer square of every fourth bit has them in its even
 * columns, and each cross term twice, which is to say one place up. */
HC_INLINE uint64_t half_sqr(uint32_t a) {
    uint64_t square = 0;
    HC_UNROLL
    for (unsigned i = 0; i < 4; i++) {
        const uint32_t part = a & EVERY_FOURTH << i;
        square |= (uint64_t)part * part & UINT64_C(0x0101010101010101) << 2 * i;
    }
    return square;
}

HC_INLINE lane word_sqr(uint64_t a) {
    return (lane){half_sqr((uint32_t)a), half_sqr((uint32_t)(a >> 32))};
}

#include "generic/gf251_lane.h"

#include "field/gf251/carryless.h"

#endif
