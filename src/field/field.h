/* The prime fields. A backend's field header defines the names below and then includes this file,
 * which wraps them as the `fe` of contract.h, and more, for the shared curve code.
 *
 * MAGNITUDES. Reduction is lazy. Products, carries and loaded values have magnitude 1. A sum or a
 * difference has the sum of its inputs' magnitudes, which may not pass FE_CAPACITY. Magnitudes are
 * upper bounds that depend on the formula and never on the data, so one run of the checking build
 * (HC_CHECK), which tracks and asserts them, covers every input. A backend may reduce early.
 *
 * The prime, from field/generated/NAME.h:
 *   FE_PRIME, FE_BITS      its hc_prime, and its length
 *   FE_WORDS, FE_RADIX     its packed form
 *   FE_FOLD(i)             word i of 2^FE_BITS - p, which may be negative
 *   FE_MONTGOMERY_BITS     limbs and tables hold R = 2^FE_MONTGOMERY_BITS times the value, and a
 *                          product of limbs is divided by R. For most primes, R = 1
 *   FE_MONTGOMERY_ONE, FE_MONTGOMERY_SQUARE    the words of R and R^2 mod p, in braces
 *
 * The lanes, for instance from field/one_lane.h:
 *   FE_LANES               independent elements in one `fe`
 *   fe_word                a uint64_t for each lane: that type, or a GCC vector of it
 *
 * The limbs. Tests and proofs take their extremes from here:
 *   fe_limb                an integer type, or double
 *   fe_limbs               a struct that is an array of those in memory
 *   FE_LIMBS               limbs in an element
 *   FE_LIMB_INDEX(i, lane) where limb i lies in that array; optional for one lane
 *   FE_LIMB_WEIGHT(i)      the limbs hold the sum of limb i times 2^FE_LIMB_WEIGHT(i)
 *   FE_LIMB_MIN(i, m), FE_LIMB_MAX(i, m)    the range of limb i at magnitude m
 *   FE_HEADROOM            the largest magnitude that each factor of a product may have
 *
 * And the functions that are declared below.
 */
#ifndef HC_FIELD_FIELD_H
#define HC_FIELD_FIELD_H

#include <string.h>

#include "base/compiler.h"
#include "field/element.h"
#include "field/require.h"

#define FE_CAPACITY 7

#ifndef FE_LIMB_INDEX
#define FE_LIMB_INDEX(i, lane) (i)
#endif

/* The first statement of a job. Until the job returns, the CPU is in any mode that the field needs.
 */
#ifndef FE_ENTER
#define FE_ENTER() ((void)0)
#endif

/* ---- What a backend defines. All is constant-time, and an output may be any of the inputs. */

/* Hides a word from the optimiser. */
FE_REQUIRE(fe_word, word_barrier, fe_word word);
FE_REQUIRE(void, limbs_add, fe_limbs *r, const fe_limbs *a, const fe_limbs *b);
/* 0 - b has the magnitude of b. */
FE_REQUIRE(void, limbs_sub, fe_limbs *r, const fe_limbs *a, const fe_limbs *b);
/* r = a in the lanes whose mask is all ones. */
FE_REQUIRE(void, limbs_select, fe_limbs *r, const fe_limbs *a, fe_word mask);
/* These two divide by R. */
FE_REQUIRE(void, limbs_mul, fe_limbs *r, const fe_limbs *a, const fe_limbs *b);
FE_REQUIRE(void, limbs_sqr, fe_limbs *r, const fe_limbs *a);
#ifdef FE_HAS_MUL_SQR
/* r = a b and s = c^2 at once, where that is faster. It reads all its inputs first. */
HC_OUTLINE void limbs_mul_sqr(fe_limbs *r, const fe_limbs *a, const fe_limbs *b, fe_limbs *s,
                              const fe_limbs *c);
#endif
/* a is fit to be a factor, and c is below 2^20. */
FE_REQUIRE(void, limbs_mul_small, fe_limbs *r, const fe_limbs *a, uint32_t c);
/* From any magnitude to 1. */
FE_REQUIRE(void, limbs_carry, fe_limbs *r);
/* From the digits of a number below 2^FE_BITS. */
FE_REQUIRE(void, limbs_from_packed, fe_limbs *r, const fe_word words[FE_WORDS]);
/* From any magnitude, to words that as signed numbers are below 2^61 in size. */
FE_REQUIRE(void, limbs_to_packed, fe_word words[FE_WORDS], const fe_limbs *a);

typedef struct {
    fe_limbs limbs;
#ifdef HC_CHECK
    int magnitude;
#endif
} fe;

#include "field/magnitude.h"

/* ---- Lanes ---- */

HC_INLINE fe_word word_load(const uint64_t lanes[FE_LANES]) {
    fe_word word;
    memcpy(&word, lanes, sizeof word);
    return word;
}

HC_INLINE void word_store(uint64_t lanes[FE_LANES], fe_word word) {
    memcpy(lanes, &word, sizeof word);
}

HC_INLINE fe_word word_splat(uint64_t value) {
    const fe_word zero = {0};
    return zero + value;
}

/* The mask of bit 0. */
HC_INLINE fe_word word_mask_bit(fe_word word) {
    return word_barrier(0 - (word & 1));
}

/* The mask of word == value, both below 2^63. */
HC_INLINE fe_word word_mask_equal(fe_word word, uint64_t value) {
    return word_barrier(0 - ((word_barrier(word ^ value) - 1) >> 63));
}

/* ---- Arithmetic ---- */

HC_INLINE void fe_add(fe *r, const fe *a, const fe *b) {
    const int magnitude = fe_require(a, FE_CAPACITY) + fe_require(b, FE_CAPACITY);
    limbs_add(&r->limbs, &a->limbs, &b->limbs);
    fe_ensure(r, magnitude);
}

HC_INLINE void fe_sub(fe *r, const fe *a, const fe *b) {
    const int magnitude = fe_require(a, FE_CAPACITY) + fe_require(b, FE_CAPACITY);
    limbs_sub(&r->limbs, &a->limbs, &b->limbs);
    fe_ensure(r, magnitude);
}

HC_INLINE void fe_neg(fe *r, const fe *a) {
    const int magnitude = fe_require(a, FE_CAPACITY);
    fe_limbs zero;
    memset(&zero, 0, sizeof zero);
    limbs_sub(&r->limbs, &zero, &a->limbs);
    fe_ensure(r, magnitude);
}

HC_INLINE void fe_carry(fe *r) {
    fe_require(r, FE_CAPACITY);
    limbs_carry(&r->limbs);
    fe_ensure(r, 1);
}

/* Makes r, of at most the given constant magnitude, fit to be a factor. That costs a carry where
 * the backend lacks the headroom, and leaves FE_FITTED(magnitude). */
#define FE_FITTED(magnitude) ((magnitude) > FE_HEADROOM ? 1 : (magnitude))
HC_INLINE void fe_fit(fe *r, int magnitude) {
    fe_require(r, magnitude);
    if (magnitude > FE_HEADROOM)
        fe_carry(r);
}

HC_INLINE void fe_mul(fe *r, const fe *a, const fe *b) {
    fe_require(a, FE_HEADROOM);
    fe_require(b, FE_HEADROOM);
    limbs_mul(&r->limbs, &a->limbs, &b->limbs);
    fe_ensure(r, 1);
}

HC_INLINE void fe_sqr(fe *r, const fe *a) {
    fe_require(a, FE_HEADROOM);
    limbs_sqr(&r->limbs, &a->limbs);
    fe_ensure(r, 1);
}

/* A product and a square, which some backends work at once and the rest in the order of the name.
 * So the second may neither read nor write the output of the first. */
HC_INLINE void fe_mul_sqr(fe *r, const fe *a, const fe *b, fe *s, const fe *c) {
#ifdef FE_HAS_MUL_SQR
    fe_require(a, FE_HEADROOM);
    fe_require(b, FE_HEADROOM);
    fe_require(c, FE_HEADROOM);
    limbs_mul_sqr(&r->limbs, &a->limbs, &b->limbs, &s->limbs, &c->limbs);
    fe_ensure(r, 1);
    fe_ensure(s, 1);
#else
    HC_ASSERT(r != c && r != s);
    fe_mul(r, a, b);
    fe_sqr(s, c);
#endif
}

HC_INLINE void fe_sqr_mul(fe *s, const fe *c, fe *r, const fe *a, const fe *b) {
    HC_ASSERT(s != a && s != b && s != r);
#ifdef FE_HAS_MUL_SQR
    fe_mul_sqr(r, a, b, s, c);
#else
    fe_sqr(s, c);
    fe_mul(r, a, b);
#endif
}

HC_INLINE void fe_mul_small(fe *r, const fe *a, uint32_t c) {
    fe_require(a, FE_HEADROOM);
    HC_ASSERT(c < UINT32_C(1) << 20);
    limbs_mul_small(&r->limbs, &a->limbs, c);
    fe_ensure(r, 1);
}

/* ---- Selection ---- */

/* For inner loops, since a backend may have a faster way than assignment. */
HC_INLINE void fe_copy(fe *r, const fe *a) {
#ifdef FE_HAS_COPY
    limbs_copy(&r->limbs, &a->limbs);
    fe_ensure(r, fe_require(a, FE_CAPACITY));
#else
    *r = *a;
#endif
}

/* r = a in the lanes whose mask is all ones. */
HC_INLINE void fe_select(fe *r, const fe *a, fe_word mask) {
    const int old = fe_require(r, FE_CAPACITY), other = fe_require(a, FE_CAPACITY);
    limbs_select(&r->limbs, &a->limbs, mask);
    fe_ensure(r, old > other ? old : other);
}

HC_INLINE void fe_swap_if(fe *a, fe *b, fe_word mask) {
    const fe old = *a;
    fe_select(a, b, mask);
    fe_select(b, &old, mask);
}

HC_INLINE void fe_negate_if(fe *r, fe_word mask) {
    fe negated;
    fe_neg(&negated, r);
    fe_select(r, &negated, mask);
}

/* r = the element at `index` in each lane, among `count` that lie `stride` bytes apart. */
HC_OUTLINE void fe_scan(fe *r, const fe *first, size_t stride, unsigned count, fe_word index) {
    fe found;
    fe_copy(&found, first);
    for (unsigned i = 1; i < count; i++)
        fe_select(&found, (const fe *)(const void *)((const char *)first + i * stride),
                  word_mask_equal(index, i));
    fe_copy(r, &found);
}

#include "field/packed.h"

#include "field/contract.h"

#endif
