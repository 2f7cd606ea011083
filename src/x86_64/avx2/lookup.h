/* The vec_lookup of x86_64/vector/rows.h, by AVX2. */
#ifndef HC_AVX2_LOOKUP_H
#define HC_AVX2_LOOKUP_H

#include "x86_64/vector/rows.h"

/* Combs are scanned from the last to the first, and one of six teeth has at most this many bytes.
 */
enum { COMB_BYTES = 3 * 32 * 8 * FE_WORDS };

/* Asks for the four entries' lines in the next comb, which a server will have lost from its caches.
 * The address may lie before the table, where a prefetch does no harm. */
HC_INLINE void prefetch_next_comb(const uint64_t *table) {
    HC_UNROLL
    for (unsigned line = 0; line < 32 * FE_WORDS; line += 64) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        __builtin_prefetch((const void *)((uintptr_t)table + line - COMB_BYTES));
    }
}

/* One shuffle within the halves of a vector gives four lanes a piece of their own entry from each
 * half, or zeros where the control's top bit is set. Those pieces are joined at the end. */
HC_INLINE void vec_lookup(__m256i found[FE_WORDS], const uint64_t *table, unsigned count,
                          __m256i index) {
    typedef uint32_t pieces __attribute__((vector_size(32)));
    const pieces own =
        (pieces)_mm256_permutevar8x32_epi32(index, _mm256_setr_epi32(0, 2, 4, 6, 0, 2, 4, 6));
    const pieces late = (own >> 1 & 1) ^ (pieces) { 0, 0, 0, 0, 1, 1, 1, 1 };
    const pieces first_byte = own >> 2 << 4 | (own & 1) << 3 | late << 2;
    /* In each byte, the vectors still to pass are above the place of the byte that is wanted. */
    pieces wanted = (first_byte | first_byte << 8) + 0x0100;
    wanted = (wanted | wanted << 16) + 0x02020000;
    HC_ASSERT(count <= 64);

    __m256i kept[FE_WORDS], waiting = vec_barrier((vec)wanted);
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++)
        kept[i] = _mm256_setzero_si256();
    for (unsigned first = 0; first < count; first += 4, table += 4 * FE_WORDS) {
        prefetch_next_comb(table);
        const __m256i control = _mm256_adds_epu8(waiting, _mm256_set1_epi8(0x70));
        waiting = _mm256_sub_epi8(waiting, _mm256_set1_epi8(0x10));
        HC_UNROLL
        for (int i = 0; i < FE_WORDS; i++)
            kept[i] |= _mm256_shuffle_epi8(vec_load(table + 4 * i), control);
    }

    const pieces crossed = (pieces)_mm256_shuffle_epi32(index, 0xa0) << 1 & 4;
    const vec order = vec_barrier((vec)(crossed ^ (pieces){0, 4, 1, 5, 2, 6, 3, 7}));
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++)
        found[i] = _mm256_permutevar8x32_epi32(kept[i], order);
}

#endif
