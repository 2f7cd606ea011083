/* For four.h: reading tables. A scan reads every entry, and keeps one by a mask. */
#ifndef HC_VECTOR_SCAN_H
#define HC_VECTOR_SCAN_H

/* Entries may have magnitude 2, which saves some backends a carry. */
HC_INLINE void limbs4_split(limbs4 *r, const vec4 words[FE_WORDS]) {
#ifdef VECTOR_HAS_SPLIT
    VECTOR_KERNEL(split)(r->row, words);
#else
    VECTOR_KERNEL(unpack)(r->row, words);
#endif
}

enum { MOST_ENTRY_VECTORS = (3 * FE_WORDS + 3) / 4 };

enum { MOST_SCANNED = 32 };

/* A mask for each entry, made eight at a time. A load unit then spreads each over a vector, and the
 * vector ports do nothing but select. */
typedef struct {
    _Alignas(32) int32_t of[MOST_SCANNED];
} scan_masks;

HC_INLINE void scan_start(scan_masks *masks, unsigned count, uint64_t index) {
    HC_ASSERT(count <= MOST_SCANNED);
    (void)count;
    const __m256i wanted = vec_barrier(_mm256_set1_epi32((int)index));
    HC_UNROLL
    for (int i = 0; i < MOST_SCANNED; i += 8) {
        const __m256i own = _mm256_setr_epi32(i, i + 1, i + 2, i + 3, i + 4, i + 5, i + 6, i + 7);
        _mm256_store_si256((void *)&masks->of[i], vec_barrier(_mm256_cmpeq_epi32(wanted, own)));
    }
}

HC_INLINE void limbs4_scan(limbs4 *r, const limbs4 *first, size_t stride, unsigned count,
                           uint64_t index) {
    __m256i found[VECTOR_ROWS];
    scan_masks masks;
    scan_start(&masks, count, index);
    HC_UNROLL
    for (int j = 0; j < VECTOR_ROWS; j++)
        found[j] = _mm256_setzero_si256();
    for (unsigned i = 0; i < count; i++) {
        const limbs4 *entry = (const void *)((const char *)first + i * stride);
        const __m256i mask = _mm256_set1_epi32(masks.of[i]);
        HC_UNROLL
        for (int j = 0; j < VECTOR_ROWS; j++)
            found[j] |= entry->row[j] & mask;
    }
    HC_UNROLL
    for (int j = 0; j < VECTOR_ROWS; j++)
        r->row[j] = found[j];
}

HC_INLINE int entry_vectors(int coordinates) {
    return (coordinates * FE_WORDS + 3) / 4;
}

/* The last vector of an entry ends with it, and so may overlap the one before. */
HC_INLINE __m256i entry_vector(const uint64_t *entry, int coordinates, int j) {
    const int last = coordinates * FE_WORDS - 4;
    return vec_load(entry + (4 * j < last ? 4 * j : last));
}

/* Word i of each coordinate, in the first lanes. */
HC_INLINE __m256i entry_words(const __m256i *vectors, int coordinates, int i) {
    const bool last = i == FE_WORDS - 1;
    const int j = last ? entry_vectors(coordinates) - 1 : i * coordinates / 4;
    const int lane = last ? 4 - coordinates : i * coordinates % 4;
    const __m256i low = vectors[j], high = vectors[lane + coordinates > 4 ? j + 1 : j];
    if (lane == 0)
        return low;
    if (lane == 1)
        return VEC4_PICK(low, 1, 2, 3, 3);
    if (lane == 2)
        return _mm256_permute2x128_si256(low, high, 0x21);
    const __m256i both = VEC4_BLEND(high, low, 0, 0, 0, 1);
    return VEC4_PICK(both, 3, 0, 1, 1);
}

/* Puts the words of 1 and then 0 in the lanes after the coordinates. */
HC_INLINE void entry_to_limbs(limbs4 *r, __m256i words[FE_WORDS], int coordinates) {
    const long long ones[FE_WORDS] = FE_MONTGOMERY_ONE;
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++) {
        const vec one = {0, 0, coordinates == 2 ? ones[i] : 0, coordinates == 3 ? ones[i] : 0};
        words[i] = coordinates == 2 ? VEC4_BLEND(words[i], one, 0, 0, 1, 1)
                                    : VEC4_BLEND(words[i], one, 0, 0, 0, 1);
    }
    limbs4_split(r, words);
}

HC_INLINE void limbs4_from_entry(limbs4 *r, const uint64_t *entry, int coordinates) {
    __m256i vectors[MOST_ENTRY_VECTORS], words[FE_WORDS];
    HC_UNROLL
    for (int j = 0; j < MOST_ENTRY_VECTORS; j++)
        vectors[j] = entry_vector(entry, coordinates, j);
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++)
        words[i] = entry_words(vectors, coordinates, i);
    entry_to_limbs(r, words, coordinates);
}

HC_INLINE void limbs4_scan_lanes(limbs4 *r, const uint64_t *table, unsigned count,
                                 uint32_t indices) {
    __m256i words[FE_WORDS];
    vec_lookup(words, table, count, vec_from_bytes(indices));
    limbs4_split(r, words);
}

#endif
