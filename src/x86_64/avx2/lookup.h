/* The scan of a comb's table, with an index for each lane. One vector of the table holds a word of
 * four entries, so a permutation between registers serves every lane at once. */
#ifndef HC_AVX2_LOOKUP_H
#define HC_AVX2_LOOKUP_H

#include "x86_64/avx2/rows.h"

/* One coordinate (curve/tables/tables.h) of each lane's entry. It reads all `count` of them. */
HC_INLINE void avx2_lookup(__m256i found[FE_WORDS], const uint64_t *table, unsigned count,
                           __m256i index) {
    const __m256i twice = _mm256_shuffle_epi32(_mm256_add_epi32(index, index), 0xa0);
    const __m256i order = twice | _mm256_set1_epi64x(INT64_C(1) << 32); /* taken modulo 8 */
    __m256i fours = avx2_barrier(_mm256_srli_epi32(twice, 3));
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++)
        found[i] = _mm256_setzero_si256();
    for (unsigned first = 0; first < count; first += 4) {
        const __m256i mask = avx2_barrier(_mm256_cmpeq_epi32(fours, _mm256_setzero_si256()));
        fours = _mm256_add_epi32(fours, _mm256_set1_epi32(-1));
        HC_UNROLL
        for (int i = 0; i < FE_WORDS; i++, table += 4)
            found[i] |= _mm256_permutevar8x32_epi32(avx2_load(table), order) & mask;
    }
}

#endif
