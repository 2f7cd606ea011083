/* The entry points through which the prover reaches a field header, which is included by the
 * compiler's -include option. Only the prover runs this. */

#define ENTRY __attribute__((used)) static

ENTRY void prove_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    limbs_mul(r, a, b);
}

ENTRY void prove_sqr(fe_limbs *r, const fe_limbs *a) {
    limbs_sqr(r, a);
}

ENTRY void prove_mul_small(fe_limbs *r, const fe_limbs *a, uint32_t c) {
    limbs_mul_small(r, a, c);
}

ENTRY void prove_add(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    limbs_add(r, a, b);
}

ENTRY void prove_sub(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    limbs_sub(r, a, b);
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

#define FACT(name, value)                                                                          \
    ENTRY int64_t fact_##name(int i, int j) {                                                      \
        return (int64_t)(value);                                                                   \
    }

FACT(bits, FE_BITS)
FACT(radix, FE_RADIX)
FACT(words, FE_WORDS)
FACT(fold, FE_FOLD(i))
FACT(lanes, FE_LANES)
FACT(limbs, FE_LIMBS)
FACT(headroom, FE_HEADROOM)
FACT(capacity, FE_CAPACITY)
FACT(limb_bytes, sizeof(fe_limb))
FACT(is_signed, (fe_limb)-1 < 0)
FACT(index, FE_LIMB_INDEX(i, j))
FACT(weight, FE_LIMB_WEIGHT(i))
FACT(least, FE_LIMB_MIN(i, j))
FACT(most, FE_LIMB_MAX(i, j))
