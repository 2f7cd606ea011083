/* The entry points through which the prover reaches a field header, which is included by the
 * compiler's -include option. Only the prover runs this. */

#include "base/words.c"
#include "field/element.c"
#include "field/generated/primes.c"

#define ENTRY __attribute__((used)) static

ENTRY void prove_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    limbs_mul(r, a, b);
}

ENTRY void prove_sqr(fe_limbs *r, const fe_limbs *a) {
    limbs_sqr(r, a);
}

#ifdef FE_HAS_MUL_SQR
ENTRY void prove_mul_sqr(fe_limbs *r, const fe_limbs *a, const fe_limbs *b, fe_limbs *s,
                         const fe_limbs *c) {
    limbs_mul_sqr(r, a, b, s, c);
}
#endif

ENTRY void prove_mul_small(fe_limbs *r, const fe_limbs *a, uint32_t c) {
    limbs_mul_small(r, a, c);
}

ENTRY void prove_add(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    limbs_add(r, a, b);
}

ENTRY void prove_sub(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    limbs_sub(r, a, b);
}

ENTRY void prove_select(fe_limbs *r, const fe_limbs *a, const fe_word *mask) {
    limbs_select(r, a, *mask);
}

ENTRY void prove_carry(fe_limbs *r, const fe_limbs *a) {
    *r = *a;
    limbs_carry(r);
}

ENTRY void prove_from_packed(fe_limbs *r, const fe_word *words) {
    limbs_from_packed(r, words);
}

ENTRY void prove_to_packed(fe_word *words, const fe_limbs *a) {
    limbs_to_packed(words, a);
}

ENTRY void prove_set(fe *r, uint32_t value) {
    fe_set(r, value);
}

ENTRY void prove_gather(fe *r, const hc_element *elements) {
    fe_gather(r, elements, sizeof *elements, FE_LANES);
}

ENTRY void prove_scatter(hc_element *elements, const fe *a) {
    fe_scatter(elements, sizeof *elements, FE_LANES, a);
}

ENTRY void prove_reduce(hc_element *r, int64_t *words) {
    packed_reduce(r, words);
}

ENTRY void prove_encode(uint8_t *bytes, const hc_element *a) {
    hc_element_encode(bytes, a, &FE_PRIME);
}

ENTRY uint64_t prove_decode(hc_element *r, const uint8_t *bytes) {
    return hc_element_decode(r, bytes, &FE_PRIME);
}

#define FACT(name, value)                                                                          \
    ENTRY int64_t fact_##name(int i, int j) {                                                      \
        return (int64_t)(value);                                                                   \
    }

FACT(bits, FE_BITS)
FACT(radix, FE_RADIX)
FACT(words, FE_WORDS)
FACT(element_words, HC_ELEMENT_WORDS)
FACT(fold, FE_FOLD(i))
FACT(montgomery_bits, FE_MONTGOMERY_BITS)
FACT(lanes, FE_LANES)
FACT(limbs, FE_LIMBS)
FACT(headroom, FE_HEADROOM)
FACT(capacity, FE_CAPACITY)
FACT(limb_bytes, sizeof(fe_limb))
FACT(is_signed, (fe_limb)-1 < 0)
FACT(is_double, _Generic((fe_limb)0, double : 1, default : 0))
FACT(index, FE_LIMB_INDEX(i, j))
FACT(weight, FE_LIMB_WEIGHT(i))
FACT(least, FE_LIMB_MIN(i, j))
FACT(most, FE_LIMB_MAX(i, j))

#if defined(VECTOR_KERNEL) && VECTOR_LANES == 4

#ifdef VECTOR_HAS_SQR_TWICE_LAST
ENTRY void prove_sqr_twice_last(fe_limbs *r, const fe_limbs *a) {
    VECTOR_KERNEL(sqr_twice_last)(r->row, a->row);
}
#endif

#ifdef VECTOR_HAS_SPLIT
ENTRY void prove_split(fe_limbs *r, const fe_word *words) {
    VECTOR_KERNEL(split)(r->row, (const __m256i *)words);
}
#endif

#ifdef VECTOR_MATRIX
FACT(small_lane, VECTOR_SMALL_LANE)

/* The two products go to the first two lanes of r. */
ENTRY void prove_scale(fe_limbs *r, const fe_limbs *a, const fe_limbs *fixed, uint32_t c) {
    __m256i multiplier[1 + VECTOR_MATRIX], scaled[2][VECTOR_SCALED];
    multiplier[0] = _mm256_set1_epi64x(c);
    VECTOR_KERNEL(prepare)(&multiplier[1], fixed->row);
    VECTOR_KERNEL(scale)(scaled[0], a->row, multiplier);
    for (int lane = 0; lane < 2; lane++)
        for (int i = 0; i < VECTOR_ROWS; i++)
            memcpy((uint64_t *)&r->row[i] + lane,
                   (const uint64_t *)scaled[lane] + VECTOR_SCALED_FIRST + i, 8);
}
#endif

#endif
