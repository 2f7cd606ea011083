/* The contract of field/field4.h, over the kernels of a generated header and a backend's row.h. */
#ifndef HC_VECTOR_FOUR_H
#define HC_VECTOR_FOUR_H

#include <stdbool.h>
#include <string.h>

#include "base/mask.h"

typedef vec vec4;
typedef vec_rows limbs4;

#define FE4_ROWS VECTOR_ROWS
#define FE4_HEADROOM VECTOR_HEADROOM

HC_INLINE bool vec4_within(vec4 x, int index, int lane, int magnitude) {
    for (int i = 0; i < VECTOR_LIMBS; i++) {
        const vec_limb limb = ((vec_of_limbs)x)[VECTOR_LIMB_INDEX(i, lane) % (4 * LIMBS_IN_LANE)];
        const vec_limb most = (vec_limb)VECTOR_LIMB_MAX(i, magnitude);
        if (VECTOR_PLACE(i) / LIMBS_IN_LANE == index && (limb < -most || limb > most))
            return false;
    }
    return true;
}

/* ---- Rows ---- */

HC_INLINE vec4 vec4_add(vec4 x, vec4 y) {
    return vec_add(x, y);
}

HC_INLINE vec4 vec4_sub(vec4 x, vec4 y) {
    return vec_sub(x, y);
}

/* A shuffle within the 128-bit halves has a third of the latency. */
#define VEC4_PICK(x, a, b, c, d)                                                                   \
    ((a) < 2 && (b) < 2 && (c) == (a) + 2 && (d) == (b) + 2                                        \
         ? _mm256_shuffle_epi32(x, 0x44 + (a) % 2 * 0x0a + (b) % 2 * 0xa0)                         \
         : _mm256_permute4x64_epi64(x, (a) + 4 * (b) + 16 * (c) + 64 * (d)))

#define VEC4_BLEND(x, y, a, b, c, d)                                                               \
    _mm256_blend_epi32(x, y, 3 * ((a) + 4 * (b) + 16 * (c) + 64 * (d)))

/* A load unit does this alone. */
HC_INLINE vec4 vec4_lane(const vec4 *x, int lane) {
    int64_t pair;
    memcpy(&pair, (const char *)x + sizeof pair * (size_t)lane, sizeof pair);
    return _mm256_set1_epi64x(pair);
}

/* And this. */
HC_INLINE vec4 vec4_half(const vec4 *x, int half) {
    return _mm256_broadcastsi128_si256(_mm_load_si128((const __m128i *)x + half));
}

HC_INLINE vec4 order4_of(int a, int b, int c, int d) {
    HC_ASSERT(a < 2 && b < 2 && c >= 2 && d >= 2);
    return (vec4){VEC_WORD_BYTES(a), VEC_WORD_BYTES(b), VEC_WORD_BYTES(c), VEC_WORD_BYTES(d)};
}

HC_INLINE vec4 vec4_reorder(vec4 x, vec4 order) {
    return _mm256_shuffle_epi8(x, order);
}

HC_INLINE vec4 vec4_select(vec4 x, vec4 y, uint64_t mask) {
    return vec_select(x, y, vec_barrier(vec_splat(mask)));
}

/* ---- Whole elements ---- */

HC_INLINE void limbs4_mul(limbs4 *r, const limbs4 *a, const limbs4 *b) {
    VECTOR_KERNEL(mul)(r->row, a->row, b->row);
}

HC_INLINE void limbs4_sqr(limbs4 *r, const limbs4 *a) {
    VECTOR_KERNEL(sqr)(r->row, a->row);
}

#ifdef VECTOR_HAS_SQR_TWICE_LAST
#define FE4_HAS_SQR_TWICE_LAST
HC_INLINE void limbs4_sqr_twice_last(limbs4 *r, const limbs4 *a) {
    VECTOR_KERNEL(sqr_twice_last)(r->row, a->row);
}
#endif

HC_INLINE void limbs4_mul_small(limbs4 *r, const limbs4 *a, const uint64_t c[4]) {
    const __m256i factors = vec_load(c);
    VECTOR_KERNEL(mul_small)(r->row, a->row, &factors);
}

HC_INLINE void limbs4_carry(limbs4 *r, const limbs4 *a) {
    VECTOR_KERNEL(carry)(r->row, a->row);
}

/* Word i of lane l is at 4 i + l. */
HC_INLINE void limbs4_from_packed(limbs4 *r, const uint64_t *words) {
    __m256i aligned[FE_WORDS];
    memcpy(aligned, words, sizeof aligned);
    VECTOR_KERNEL(unpack)(r->row, aligned);
}

HC_INLINE void limbs4_to_packed(int64_t *words, const limbs4 *a) {
    __m256i aligned[FE_WORDS];
    VECTOR_KERNEL(pack)(aligned, a->row);
    memcpy(words, aligned, sizeof aligned);
}

#ifdef VECTOR_MATRIX
#define FE4_HAS_SCALE

typedef struct {
    __m256i vector[1 + VECTOR_MATRIX];
} fe4_multiplier;

typedef struct {
    __m256i vector[2 * VECTOR_SCALED];
} fe4_scaled;

HC_INLINE void limbs4_prepare(fe4_multiplier *r, uint32_t small, const limbs4 *element) {
    r->vector[0] = _mm256_set1_epi64x(small);
    VECTOR_KERNEL(prepare)(&r->vector[1], element->row);
}

HC_INLINE void limbs4_scale(fe4_scaled *r, const limbs4 *a, const fe4_multiplier *by) {
#if VECTOR_SMALL_LANE != 2
    limbs4 moved;
    HC_UNROLL
    for (int i = 0; i < VECTOR_ROWS; i++)
        moved.row[i] = VEC4_PICK(a->row[i], 2, 2, 2, 3);
    a = &moved;
#endif
    VECTOR_KERNEL(scale)(r->vector, a->row, by->vector);
}

HC_INLINE vec4 limbs4_scaled_row(const fe4_scaled *a, int which, int i) {
    const int word = VECTOR_SCALED_FIRST + i;
    return vec4_lane(&a->vector[which * VECTOR_SCALED + word / 4], word % 4);
}

#endif

#include "x86_64/vector/scan.h"

#endif
