/* What x86_64/vector/rows.h asks of a backend. A lane holds one limb.
 *
 * A secret choice is always a vector and never a mask register, since an instruction under a mask
 * may leave its memory operand unread. The barriers keep the compiler from making one. */
#ifndef HC_IFMA_ROW_H
#define HC_IFMA_ROW_H

#include <stdint.h>

typedef int64_t vec_limb;

#include "x86_64/vector/rows.h"

#define VECTOR_IN_PLACE 1
#define VECTOR_SMALL_LANE 1

/* A vector of the table holds this many words of four entries. */
enum { LOOKUP_WORDS = VECTOR_LANES / 4 };

/* The 32-bit pieces of x and then y that `order` names. */
HC_INLINE vec vec_choose(vec x, vec y, vec order) {
#if VECTOR_LANES == 4
    return _mm256_permutex2var_epi32(x, order, y);
#else
    return _mm512_permutex2var_epi32(x, order, y);
#endif
}

/* One permutation of two vectors gives each lane its own among eight entries. */
HC_INLINE void vec_lookup(vec found[FE_WORDS], const uint64_t *table, unsigned count, vec index) {
    const vec word = (index & 3) | (index & 4) << (LOOKUP_WORDS - 1);
    const vec order = (word << 1 | word << 33) ^ 5LL << 32;
    const size_t next = count > 4 ? 4 * FE_WORDS : 0;
    vec kept[FE_WORDS], eights = index >> 3;
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++)
        kept[i] = vec_splat(0);
    /* Each lane takes every turn up to its own, and so ends with that. */
    for (unsigned first = 0; first < count; first += 8, table += 8 * FE_WORDS) {
        const vec passed = vec_barrier(vec_barrier(eights) >> 63);
        eights -= 1;
        HC_UNROLL
        for (int i = 0; i < FE_WORDS; i++) {
            const int own = i / LOOKUP_WORDS * LOOKUP_WORDS, last = FE_WORDS - LOOKUP_WORDS;
            const int start = own < last ? own : last;
            const uint64_t *words = table + 4 * start;
            const vec pieces = order + (i - start) * 0x800000008LL;
            const vec chosen = vec_choose(vec_load(words), vec_load(words + next), pieces);
            kept[i] = vec_select(chosen, kept[i], passed);
        }
    }
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++)
        found[i] = kept[i];
}

#if VECTOR_LANES == 4

/* All ones in the lanes that are negated. */
HC_INLINE vec signs4_of(int a, int b, int c, int d) {
    return (vec){-(a < 0), -(b < 0), -(c < 0), -(d < 0)};
}

HC_INLINE vec signs4_from(uint32_t negative) {
    return vec_barrier(-vec_from_bytes(negative));
}

HC_INLINE vec vec4_resign(vec x, vec signs) {
    return vec_sub(x ^ signs, signs);
}

/* The shift that gives the lowest one bit of k, or 0 if it has none. */
HC_INLINE int lowest_shift(int k) {
    return k & 1 ? 0 : k & 2 ? 1 : k & 4 ? 2 : 64;
}

HC_INLINE int without_lowest(int k) {
    return k & (k - 1);
}

HC_INLINE vec times_lowest(vec x, int a, int b, int c, int d) {
    if (a & b & c & d & 1)
        return x;
    if ((a | b | c | d) == 1)
        return x & (vec){-a, -b, -c, -d};
    return _mm256_sllv_epi64(
        x, (vec){lowest_shift(a), lowest_shift(b), lowest_shift(c), lowest_shift(d)});
}

/* For factors up to 6 in size. The tests are on constants, and leave only what is needed. */
HC_INLINE vec vec4_times(vec x, int a, int b, int c, int d) {
    const __mmask8 negative = (__mmask8)((a < 0) | (b < 0) << 1 | (c < 0) << 2 | (d < 0) << 3);
    a = a < 0 ? -a : a, b = b < 0 ? -b : b, c = c < 0 ? -c : c, d = d < 0 ? -d : d;
    HC_ASSERT(a <= 6 && b <= 6 && c <= 6 && d <= 6);
    vec r = times_lowest(x, a, b, c, d);
    a = without_lowest(a), b = without_lowest(b), c = without_lowest(c), d = without_lowest(d);
    if ((a | b | c | d) != 0)
        r = vec_add(r, times_lowest(x, a, b, c, d));
    if (negative != 0)
        r = _mm256_mask_sub_epi64(r, negative, vec_splat(0), r);
    return r;
}

#endif

#endif
