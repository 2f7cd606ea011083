/* GF(2^251), one element at a time, by AArch64's PMULL. */
#ifndef HC_ARM_PMULL_GF251_H
#define HC_ARM_PMULL_GF251_H

#include <arm_neon.h>

#include "field/gf251/lane128.h"

/* The intrinsics would need an -march of their own, which clashes with a board's -mcpu. */
#define WITH_PMULL ".arch_extension aes\n\t"

HC_INLINE lane lane_mul_low(lane a, lane b) {
    lane product;
    __asm__(WITH_PMULL "pmull %0.1q, %1.1d, %2.1d" : "=w"(product) : "w"(a), "w"(b));
    return product;
}

HC_INLINE lane lane_mul_high(lane a, lane b) {
    lane product;
    __asm__(WITH_PMULL "pmull2 %0.1q, %1.2d, %2.2d" : "=w"(product) : "w"(a), "w"(b));
    return product;
}

HC_INLINE lane lane_middle(lane a, lane b) {
    return (lane)vextq_u64((uint64x2_t)a, (uint64x2_t)b, 1);
}

#include "field/gf251/carryless.h"

#endif
