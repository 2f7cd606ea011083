/* The field contract with one operation a lane, over the kernels of a generated header and a
 * backend's row.h. */
#ifndef HC_VECTOR_LANES_H
#define HC_VECTOR_LANES_H

#define FE_LANES VECTOR_LANES
typedef uint64_t fe_word __attribute__((vector_size(sizeof(vec))));

HC_INLINE fe_word word_barrier(fe_word word) {
    return (fe_word)vec_barrier((vec)word);
}

#define FE_HAS_LOOKUP
HC_INLINE void words_lookup(fe_word found[FE_WORDS], const uint64_t *table, unsigned count,
                            fe_word index) {
    vec_lookup((vec *)found, table, count, (vec)index);
}

typedef vec_limb fe_limb;
typedef vec_rows fe_limbs;

#define FE_LIMBS VECTOR_LIMBS
#define FE_LIMB_INDEX(i, lane) VECTOR_LIMB_INDEX(i, lane)
#define FE_LIMB_WEIGHT(i) VECTOR_WEIGHT(i)
#define FE_LIMB_MIN(i, m) (-VECTOR_LIMB_MAX(i, m))
#define FE_LIMB_MAX(i, m) VECTOR_LIMB_MAX(i, m)
#define FE_HEADROOM VECTOR_HEADROOM

HC_INLINE void limbs_add(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    HC_UNROLL
    for (int i = 0; i < VECTOR_ROWS; i++)
        r->row[i] = vec_add(a->row[i], b->row[i]);
}

HC_INLINE void limbs_sub(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    HC_UNROLL
    for (int i = 0; i < VECTOR_ROWS; i++)
        r->row[i] = vec_sub(a->row[i], b->row[i]);
}

HC_INLINE void limbs_select(fe_limbs *r, const fe_limbs *a, fe_word mask) {
    HC_UNROLL
    for (int i = 0; i < VECTOR_ROWS; i++)
        r->row[i] = vec_select(r->row[i], a->row[i], (vec)mask);
}

/* A compiler may copy a struct in halves, which stalls the load of a whole row. */
#define FE_HAS_COPY
HC_INLINE void limbs_copy(fe_limbs *r, const fe_limbs *a) {
    HC_UNROLL
    for (int i = 0; i < VECTOR_ROWS; i++)
        r->row[i] = vec_barrier(a->row[i]);
}

/* Where a kernel stores rows while it still reads others, an input that is also the output is
 * copied. It has usually just been computed, and then the copy is only a second store. */
HC_INLINE const vec *apart_from(const fe_limbs *r, const fe_limbs *a, fe_limbs *copy) {
    if (VECTOR_IN_PLACE || r != a)
        return a->row;
    limbs_copy(copy, a);
    return copy->row;
}

HC_INLINE void limbs_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    fe_limbs copy;
    const vec *const left = apart_from(r, a, &copy);
    VECTOR_KERNEL(mul)(r->row, left, a == b ? left : apart_from(r, b, &copy));
}

HC_INLINE void limbs_sqr(fe_limbs *r, const fe_limbs *a) {
    fe_limbs copy;
    VECTOR_KERNEL(sqr)(r->row, apart_from(r, a, &copy));
}

HC_INLINE void limbs_mul_small(fe_limbs *r, const fe_limbs *a, uint32_t c) {
    const vec factor = vec_splat(c);
    fe_limbs copy;
    VECTOR_KERNEL(mul_small)(r->row, apart_from(r, a, &copy), &factor);
}

HC_INLINE void limbs_carry(fe_limbs *r) {
    fe_limbs copy;
    VECTOR_KERNEL(carry)(r->row, apart_from(r, r, &copy));
}

HC_INLINE void limbs_from_packed(fe_limbs *r, const fe_word words[FE_WORDS]) {
    VECTOR_KERNEL(unpack)(r->row, (const vec *)words);
}

HC_INLINE void limbs_to_packed(fe_word words[FE_WORDS], const fe_limbs *a) {
    VECTOR_KERNEL(pack)((vec *)words, a->row);
}

#endif
