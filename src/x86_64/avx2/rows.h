/* Four elements, one a lane, in the rows of a generated header. lanes.h and four.h adapt these to
 * the two field contracts. */
#ifndef HC_AVX2_ROWS_H
#define HC_AVX2_ROWS_H

#include <immintrin.h>
#include <stdint.h>

#include "base/compiler.h"

#define AVX2_LIMB_MAX(i, m) ((m) * ((1 << (AVX2_WIDTH(i) - 1)) + AVX2_SLACK))
#define AVX2_LIMB_INDEX(i, lane) (AVX2_PLACE(i) / 2 * 8 + 2 * (lane) + AVX2_PLACE(i) % 2)

typedef struct {
    __m256i row[AVX2_ROWS];
} avx2_rows;

/* Hides a vector from the optimiser. */
HC_INLINE __m256i avx2_barrier(__m256i x) {
    __asm__("" : "+x"(x));
    return x;
}

HC_INLINE __m256i avx2_load(const uint64_t words[4]) {
    return _mm256_loadu_si256((const void *)words);
}

#endif
