/* What x86_64/vector/rows.h asks of a backend. A lane holds two limbs. */
#ifndef HC_AVX2_ROW_H
#define HC_AVX2_ROW_H

#include <stdint.h>

typedef int32_t vec_limb;

#include "x86_64/vector/rows.h"

#include "x86_64/avx2/lookup.h"

#define VECTOR_IN_PLACE 0
#define VECTOR_SMALL_LANE 2

/* Each number in both halves of its lane. */
HC_INLINE vec signs4_of(int a, int b, int c, int d) {
    return _mm256_setr_epi32(a, a, b, b, c, c, d, d);
}

HC_INLINE vec signs4_from(uint32_t negative) {
    return -vec_from_bytes(negative) | signs4_of(1, 1, 1, 1);
}

HC_INLINE vec vec4_resign(vec x, vec signs) {
    return _mm256_sign_epi32(x, signs);
}

/* The tests are on constants, and leave the cheapest instruction that serves. */
HC_INLINE vec vec4_times(vec x, int a, int b, int c, int d) {
    if (((a | b | c | d) & ~1) == 0)
        return x & signs4_of(-a, -b, -c, -d);
    if (((a * a | b * b | c * c | d * d) & ~1) == 0)
        return vec4_resign(x, signs4_of(a, b, c, d));
    return _mm256_mullo_epi32(x, signs4_of(a, b, c, d));
}

#endif
