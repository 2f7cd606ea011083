/* GF(2^251), one element at a time, by PCLMULQDQ. */
#ifndef HC_X86_64_PCLMUL_GF251_H
#define HC_X86_64_PCLMUL_GF251_H

#include <wmmintrin.h>

#include "field/gf251/lane128.h"

HC_INLINE lane lane_mul_low(lane a, lane b) {
    return (lane)_mm_clmulepi64_si128((__m128i)a, (__m128i)b, 0x00);
}

HC_INLINE lane lane_mul_high(lane a, lane b) {
    return (lane)_mm_clmulepi64_si128((__m128i)a, (__m128i)b, 0x11);
}

HC_INLINE lane lane_middle(lane a, lane b) {
    return (lane)_mm_shuffle_pd((__m128d)a, (__m128d)b, 1);
}

#include "field/gf251/carryless.h"

#endif
