/* What x86_64/vector/rows.h asks of a backend. A lane holds one limb, as a whole number in a
 * double.
 *
 * Sums and small multiples of limbs are exact. So here neither the rounding mode nor the way that a
 * compiler orders or fuses them can change a value, and no exception is raised. */
#ifndef HC_FMA_ROW_H
#define HC_FMA_ROW_H

#include <stdint.h>

typedef double vec_limb;

#include "x86_64/vector/rows.h"

#include "x86_64/avx2/lookup.h"
#include "x86_64/fma/mode.h"

#define VECTOR_IN_PLACE 0
#define VECTOR_SMALL_LANE 2

/* The sign bit, in the lanes that are negated. */
HC_INLINE vec signs4_of(int a, int b, int c, int d) {
    return (vec){-(a < 0), -(b < 0), -(c < 0), -(d < 0)} & INT64_MIN;
}

HC_INLINE vec signs4_from(uint32_t negative) {
    return _mm256_slli_epi64(vec_from_bytes(negative), 63);
}

HC_INLINE vec vec4_resign(vec x, vec signs) {
    return x ^ signs;
}

/* A product, which the compiler fuses with a sum that follows. */
HC_INLINE vec vec4_times(vec x, int a, int b, int c, int d) {
    return (vec)((vec_of_limbs)x * (vec_of_limbs){a, b, c, d});
}

#endif
