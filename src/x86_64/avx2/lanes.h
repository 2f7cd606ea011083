/* The field contract with one operation a lane, over the kernels of a generated header. */
#ifndef HC_AVX2_LANES_H
#define HC_AVX2_LANES_H

#include "x86_64/avx2/rows.h"

#define FE_LANES 4
typedef uint64_t fe_word __attribute__((vector_size(32)));

HC_INLINE fe_word word_barrier(fe_word word) {
    return (fe_word)avx2_barrier((__m256i)word);
}

typedef int32_t fe_limb;
typedef avx2_rows fe_limbs;

#define FE_LIMBS (2 * AVX2_ROWS)
#define FE_LIMB_INDEX(i, lane) AVX2_LIMB_INDEX(i, lane)
#define FE_LIMB_WEIGHT(i) AVX2_WEIGHT(i)
#define FE_LIMB_MIN(i, m) (-AVX2_LIMB_MAX(i, m))
#define FE_LIMB_MAX(i, m) AVX2_LIMB_MAX(i, m)
#define FE_HEADROOM AVX2_HEADROOM

HC_INLINE void limbs_add(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    HC_UNROLL
    for (int i = 0; i < AVX2_ROWS; i++)
        r->row[i] = _mm256_add_epi32(a->row[i], b->row[i]);
}

HC_INLINE void limbs_sub(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    HC_UNROLL
    for (int i = 0; i < AVX2_ROWS; i++)
        r->row[i] = _mm256_sub_epi32(a->row[i], b->row[i]);
}

HC_INLINE void limbs_select(fe_limbs *r, const fe_limbs *a, fe_word mask) {
    HC_UNROLL
    for (int i = 0; i < AVX2_ROWS; i++)
        r->row[i] ^= (r->row[i] ^ a->row[i]) & (__m256i)mask;
}

/* A kernel stores rows while it still reads others, so a result in place goes through a copy. */

HC_INLINE void limbs_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    fe_limbs apart;
    fe_limbs *const result = r == a || r == b ? &apart : r;
    AVX2_KERNEL(mul)(result->row, a->row, b->row);
    if (result != r)
        avx2_copy(r, result);
}

HC_INLINE void limbs_sqr(fe_limbs *r, const fe_limbs *a) {
    fe_limbs apart;
    fe_limbs *const result = r == a ? &apart : r;
    AVX2_KERNEL(sqr)(result->row, a->row);
    if (result != r)
        avx2_copy(r, result);
}

HC_INLINE void limbs_mul_small(fe_limbs *r, const fe_limbs *a, uint32_t c) {
    const __m256i factor = _mm256_set1_epi64x(c);
    fe_limbs apart;
    fe_limbs *const result = r == a ? &apart : r;
    AVX2_KERNEL(mul_small)(result->row, a->row, &factor);
    if (result != r)
        avx2_copy(r, result);
}

HC_INLINE void limbs_carry(fe_limbs *r) {
    fe_limbs apart;
    AVX2_KERNEL(carry)(apart.row, r->row);
    avx2_copy(r, &apart);
}

HC_INLINE void limbs_from_packed(fe_limbs *r, const fe_word words[FE_WORDS]) {
    AVX2_KERNEL(unpack)(r->row, (const __m256i *)words);
}

HC_INLINE void limbs_to_packed(fe_word words[FE_WORDS], const fe_limbs *a) {
    AVX2_KERNEL(pack)((__m256i *)words, a->row);
}

#endif
