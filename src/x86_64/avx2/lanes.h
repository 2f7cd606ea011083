/* The field contract with one operation a lane, over the kernels of a generated header. */
#ifndef HC_AVX2_LANES_H
#define HC_AVX2_LANES_H

#include "x86_64/avx2/lookup.h"
#include "x86_64/avx2/rows.h"

#define FE_LANES 4
typedef uint64_t fe_word __attribute__((vector_size(32)));

HC_INLINE fe_word word_barrier(fe_word word) {
    return (fe_word)avx2_barrier((__m256i)word);
}

#define FE_HAS_LOOKUP
HC_INLINE void words_lookup(fe_word found[FE_WORDS], const uint64_t *table, unsigned count,
                            fe_word index) {
    avx2_lookup((__m256i *)found, table, count, (__m256i)index);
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

/* A kernel stores rows while it still reads others, so an input that is also the output is copied.
 * It has usually just been computed, and then the copy is only a second store. */
HC_INLINE const __m256i *apart_from(const fe_limbs *r, const fe_limbs *a, fe_limbs *copy) {
    if (r != a)
        return a->row;
    HC_UNROLL
    for (int i = 0; i < AVX2_ROWS; i++)
        copy->row[i] = avx2_barrier(a->row[i]); /* a struct might be copied in slow halves */
    return copy->row;
}

HC_INLINE void limbs_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    fe_limbs copy;
    const __m256i *const left = apart_from(r, a, &copy);
    AVX2_KERNEL(mul)(r->row, left, a == b ? left : apart_from(r, b, &copy));
}

HC_INLINE void limbs_sqr(fe_limbs *r, const fe_limbs *a) {
    fe_limbs copy;
    AVX2_KERNEL(sqr)(r->row, apart_from(r, a, &copy));
}

HC_INLINE void limbs_mul_small(fe_limbs *r, const fe_limbs *a, uint32_t c) {
    const __m256i factor = _mm256_set1_epi64x(c);
    fe_limbs copy;
    AVX2_KERNEL(mul_small)(r->row, apart_from(r, a, &copy), &factor);
}

HC_INLINE void limbs_carry(fe_limbs *r) {
    fe_limbs copy;
    AVX2_KERNEL(carry)(r->row, apart_from(r, r, &copy));
}

HC_INLINE void limbs_from_packed(fe_limbs *r, const fe_word words[FE_WORDS]) {
    AVX2_KERNEL(unpack)(r->row, (const __m256i *)words);
}

HC_INLINE void limbs_to_packed(fe_word words[FE_WORDS], const fe_limbs *a) {
    AVX2_KERNEL(pack)((__m256i *)words, a->row);
}

#endif
