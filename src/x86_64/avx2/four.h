/* The contract of field/field4.h, over the kernels of a generated header. */
#ifndef HC_AVX2_FOUR_H
#define HC_AVX2_FOUR_H

#include <stdbool.h>
#include <string.h>

#include "base/mask.h"
#include "x86_64/avx2/rows.h"

typedef __m256i quad;
typedef avx2_rows quad_limbs;

#define QUAD_ROWS AVX2_ROWS
#define QUAD_HEADROOM AVX2_HEADROOM

HC_INLINE bool quad_within(quad x, int index, int lane, int magnitude) {
    int32_t halves[8];
    memcpy(halves, &x, sizeof halves);
    for (int i = 0; i < 2 * AVX2_ROWS; i++) {
        const int32_t limb = halves[2 * lane + AVX2_PLACE(i) % 2];
        const int32_t most = AVX2_LIMB_MAX(i, magnitude);
        if (AVX2_PLACE(i) / 2 == index && (limb < -most || limb > most))
            return false;
    }
    return true;
}

/* ---- Rows ---- */

HC_INLINE quad quad_add(quad x, quad y) {
    return _mm256_add_epi32(x, y);
}

HC_INLINE quad quad_sub(quad x, quad y) {
    return _mm256_sub_epi32(x, y);
}

/* Each number in both halves of its lane. */
HC_INLINE quad quad_signs_of(int a, int b, int c, int d) {
    return _mm256_setr_epi32(a, a, b, b, c, c, d, d);
}

HC_INLINE quad quad_from_bytes(uint32_t bytes) {
    return avx2_barrier(_mm256_cvtepu8_epi64(_mm_cvtsi32_si128((int)bytes)));
}

HC_INLINE quad quad_signs_from(uint32_t negative) {
    return -quad_from_bytes(negative) | quad_signs_of(1, 1, 1, 1);
}

HC_INLINE quad quad_resign(quad x, quad signs) {
    return _mm256_sign_epi32(x, signs);
}

/* The tests are on constants, and leave the cheapest instruction that serves. */
HC_INLINE quad quad_times(quad x, int a, int b, int c, int d) {
    if (((a | b | c | d) & ~1) == 0)
        return x & quad_signs_of(-a, -b, -c, -d);
    if (((a * a | b * b | c * c | d * d) & ~1) == 0)
        return quad_resign(x, quad_signs_of(a, b, c, d));
    return _mm256_mullo_epi32(x, quad_signs_of(a, b, c, d));
}

/* A shuffle within the 128-bit halves has a third of the latency. */
#define QUAD_PICK(x, a, b, c, d)                                                                   \
    ((a) < 2 && (b) < 2 && (c) == (a) + 2 && (d) == (b) + 2                                        \
         ? _mm256_shuffle_epi32(x, 0x44 + (a) % 2 * 0x0a + (b) % 2 * 0xa0)                         \
         : _mm256_permute4x64_epi64(x, (a) + 4 * (b) + 16 * (c) + 64 * (d)))

#define QUAD_BLEND(x, y, a, b, c, d)                                                               \
    _mm256_blend_epi32(x, y, 3 * ((a) + 4 * (b) + 16 * (c) + 64 * (d)))

/* A load unit does this alone. */
HC_INLINE quad quad_lane(const quad *x, int lane) {
    int64_t pair;
    memcpy(&pair, (const char *)x + sizeof pair * (size_t)lane, sizeof pair);
    return _mm256_set1_epi64x(pair);
}

HC_INLINE quad quad_order_of(int a, int b, int c, int d) {
    return _mm256_setr_epi32(2 * a, 2 * a + 1, 2 * b, 2 * b + 1, 2 * c, 2 * c + 1, 2 * d,
                             2 * d + 1);
}

HC_INLINE quad quad_reorder(quad x, quad order) {
    return _mm256_permutevar8x32_epi32(x, order);
}

HC_INLINE quad quad_select(quad x, quad y, uint64_t mask) {
    return x ^ ((x ^ y) & avx2_barrier(_mm256_set1_epi64x((int64_t)mask)));
}

/* ---- Whole elements ---- */

HC_INLINE void quad_mul(quad_limbs *r, const quad_limbs *a, const quad_limbs *b) {
    AVX2_KERNEL(mul)(r->row, a->row, b->row);
}

HC_INLINE void quad_sqr(quad_limbs *r, const quad_limbs *a) {
    AVX2_KERNEL(sqr)(r->row, a->row);
}

HC_INLINE void quad_sqr_twice_last(quad_limbs *r, const quad_limbs *a) {
    AVX2_KERNEL(sqr_twice_last)(r->row, a->row);
}

HC_INLINE void quad_mul_small(quad_limbs *r, const quad_limbs *a, const uint64_t c[4]) {
    const __m256i factors = avx2_load(c);
    AVX2_KERNEL(mul_small)(r->row, a->row, &factors);
}

HC_INLINE void quad_carry(quad_limbs *r, const quad_limbs *a) {
    AVX2_KERNEL(carry)(r->row, a->row);
}

/* Word i of lane l is at 4 i + l. */
HC_INLINE void quad_from_packed(quad_limbs *r, const uint64_t *words) {
    __m256i aligned[FE_WORDS];
    memcpy(aligned, words, sizeof aligned);
    AVX2_KERNEL(unpack)(r->row, aligned);
}

HC_INLINE void quad_to_packed(int64_t *words, const quad_limbs *a) {
    __m256i aligned[FE_WORDS];
    AVX2_KERNEL(pack)(aligned, a->row);
    memcpy(words, aligned, sizeof aligned);
}

typedef struct {
    __m256i vector[1 + AVX2_MATRIX_VECTORS];
} quad_multiplier;

typedef struct {
    __m256i vector[2 * AVX2_SPREAD_VECTORS];
} quad_scaled;

HC_INLINE void quad_prepare(quad_multiplier *r, uint32_t small, const quad_limbs *element) {
    r->vector[0] = _mm256_set1_epi64x(small);
    AVX2_KERNEL(prepare)(&r->vector[1], element->row);
}

HC_INLINE void quad_scale(quad_scaled *r, const quad_limbs *a, const quad_multiplier *by) {
    AVX2_KERNEL(scale)(r->vector, a->row, by->vector);
}

HC_INLINE quad quad_scaled_row(const quad_scaled *a, int which, int i) {
    return quad_lane(&a->vector[which * AVX2_SPREAD_VECTORS + i / 4], i % 4);
}

#include "x86_64/avx2/scan.h"

#endif
