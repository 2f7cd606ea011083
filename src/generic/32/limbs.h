/* What the portable 32-bit fields share. */
#ifndef HC_GENERIC_32_LIMBS_H
#define HC_GENERIC_32_LIMBS_H

#include "field/one_lane.h"

#include "generic/32/digits.h"

typedef struct {
    fe_limb limb[FE_LIMBS];
} fe_limbs;

#include "field/limbwise.h"

HC_INLINE int64_t product(int32_t a, int32_t b) {
    return (int64_t)a * b;
}

/* Adds one row of a Toeplitz block times v, where *t is the row's first entry. */
HC_INLINE int64_t add_row(int64_t column, const int32_t *t, const int32_t *v, int size) {
    HC_UNROLL
    for (int j = 0; j < size; j++)
        column += product(t[-j], v[j]);
    return column;
}

/* Takes the balanced limb i off a column, and leaves its carry. */
HC_INLINE int32_t take_limb(int64_t *column, int i) {
    const int64_t biased = *column + LIMB_HALF(i);
    *column = biased >> LIMB_BITS(i);
    return (int32_t)(biased & (2 * LIMB_HALF(i) - 1)) - LIMB_HALF(i);
}

/* Adds the carry out of the last limb where it wraps, and what overflows to the limbs above. Once
 * wrapped it must be below 2^(LIMB_BITS + 10) in size. */
HC_INLINE void wrap_carry(fe_limbs *r, int i, int64_t carry) {
    carry += r->limb[i];
    r->limb[i] = take_limb(&carry, i);
    r->limb[i + 1] += (int32_t)carry;
}

/* Each carry is at most 4 in size, or 4 * 19 where it wraps. */
HC_INLINE void limbs_carry(fe_limbs *r) {
    int32_t carry = 0;
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++) {
        const int32_t biased = r->limb[i] + LIMB_HALF(i);
        r->limb[i] = (biased & (2 * LIMB_HALF(i) - 1)) - LIMB_HALF(i) + carry;
        carry = biased >> LIMB_BITS(i);
    }
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        r->limb[i] += carry * LIMB_WRAP(i);
}

/* The last carry is below 2^22 in size. */
HC_OUTLINE void limbs_mul_small(fe_limbs *r, const fe_limbs *a, uint32_t c) {
    int64_t column = 0;
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++) {
        column += product(a->limb[i], (int32_t)c);
        r->limb[i] = take_limb(&column, i);
    }
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        if (LIMB_WRAP(i) != 0)
            wrap_carry(r, i, column * LIMB_WRAP(i));
}

HC_OUTLINE void limbs_from_packed(fe_limbs *r, const fe_word words[FE_WORDS]) {
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        r->limb[i] = (int32_t)packed_digit(words, i);
    limbs_carry(r);
}

HC_INLINE void limbs_to_packed(fe_word words[FE_WORDS], const fe_limbs *a) {
    for (int i = 0; i < FE_WORDS; i++)
        words[i] = 0;
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        packed_add_limb(words, i, (uint64_t)a->limb[i]);
}

#endif
