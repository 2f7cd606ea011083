/* GF(2^251), one element at a time, by AArch64's PMULL. */
#ifndef HC_ARM_PMULL_GF251_H
#define HC_ARM_PMULL_GF251_H

#include <arm_neon.h>

#include "field/gf251/lane128.h"

HC_INLINE lane lane_mul_low(lane a, lane b) {
    return (lane)vreinterpretq_u64_p128(vmull_p64((poly64_t)a[0], (poly64_t)b[0]));
}

HC_INLINE lane lane_mul_high(lane a, lane b) {
    return (lane)vreinterpretq_u64_p128(vmull_high_p64((poly64x2_t)a, (poly64x2_t)b));
}

HC_INLINE lane lane_middle(lane a, lane b) {
    return (lane)vextq_u64((uint64x2_t)a, (uint64x2_t)b, 1);
}

#include "field/gf251/carryless.h"

#endif
