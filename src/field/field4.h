/* The contract for four elements of one operation, `fe4`, side by side in the lanes of a vector.
 * A backend's header includes a one-lane `fe` for set-up and finish, defines the names below, and
 * then includes this file, which wraps them for curve/point/NAME4.h.
 *
 * An fe4 is FE4_ROWS rows, each with the same limbs of all four lanes. Whatever is linear is done
 * a row at a time, inside FE4_FOR_ROWS, so that a formula's shuffles and sums stay in registers.
 * Magnitudes are those of field.h, but each lane has its own. The checking build tracks them, and
 * asserts them when a row is stored or multiplied. So a lane that is blended away may hold
 * anything.
 *
 *   vec4, limbs4                 a row, and a struct of `vec4 row[FE4_ROWS]`
 *   FE4_HEADROOM                 as FE_HEADROOM, and at least 3
 *   vec4_within(x, i, lane, m)   whether that lane of row i has magnitude m
 *
 * On rows, with lanes and factors that are constants:
 *   vec4_add(x, y), vec4_sub(x, y), vec4_times(x, k0, k1, k2, k3)
 *   VEC4_PICK(x, l0, l1, l2, l3) lane i of the result is lane li of x
 *   VEC4_BLEND(x, y, b0, b1, b2, b3)    y in the lanes whose bit is 1, and x in the others
 *   vec4_lane(&x, l)             one lane in all four
 *   vec4_half(&x, h)             lanes 2h and 2h + 1, twice over
 * On rows, by a secret choice:
 *   order4_of(l0, l1, l2, l3), vec4_reorder(x, order)    as VEC4_PICK, but within each half
 *   signs4_of(s0, s1, s2, s3), vec4_resign(x, signs)     as vec4_times, by 1 or -1
 *   signs4_from(bytes)           signs that are -1 in each lane whose byte is 1, and else 1
 *   vec4_select(x, y, mask)      y if the uint64_t mask is all ones, also for orders and signs
 *
 * On whole elements, where no output is an input: limbs4_mul, limbs4_sqr, limbs4_sqr_twice_last,
 * limbs4_mul_small, limbs4_carry, limbs4_from_packed, limbs4_to_packed, limbs4_split,
 * limbs4_from_entry, limbs4_scan, limbs4_scan_lanes, limbs4_prepare and limbs4_scale, with the
 * types fe4_multiplier and fe4_scaled. Each is described at its wrapper. Only Edwards formulas need
 * limbs4_sqr_twice_last, and only ladders the scaling, so a header that has those says so with
 * FE4_HAS_SQR_TWICE_LAST and FE4_HAS_SCALE.
 */
#ifndef HC_FIELD_FIELD4_H
#define HC_FIELD_FIELD4_H

#include "field/field.h"

_Static_assert(FE_LANES == 1 && FE4_HEADROOM >= 3, "what the four-way formulas assume");

typedef struct {
    int of[4];
} magnitudes;

typedef struct {
    vec4 bits;
#ifdef HC_CHECK
    magnitudes magnitude;
#endif
} row4;

typedef struct {
    limbs4 limbs;
#ifdef HC_CHECK
    magnitudes magnitude[FE4_ROWS];
#endif
} fe4;

#include "field/magnitude4.h"

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares i */
#define FE4_FOR_ROWS(i) HC_UNROLL for (int i = 0; (i) < FE4_ROWS; (i)++)

/* ---- Rows ---- */

HC_INLINE row4 fe4_row(const fe4 *a, int i) {
    return row_of(a->limbs.row[i], fe4_magnitudes(a, i));
}

/* One lane of a row, in all four. */
HC_INLINE row4 fe4_lane(const fe4 *a, int i, int lane) {
    return row_of(vec4_lane(&a->limbs.row[i], lane),
                  magnitudes_pick(fe4_magnitudes(a, i), lane, lane, lane, lane));
}

/* One half of a row, in both. */
HC_INLINE row4 fe4_half(const fe4 *a, int i, int half) {
    return row_of(
        vec4_half(&a->limbs.row[i], half),
        magnitudes_pick(fe4_magnitudes(a, i), 2 * half, 2 * half + 1, 2 * half, 2 * half + 1));
}

HC_INLINE void fe4_set_row(fe4 *r, int i, row4 x) {
    r->limbs.row[i] = x.bits;
    fe4_ensure_row(r, i, row_magnitudes(x));
}

HC_INLINE row4 row_add(row4 x, row4 y) {
    return row_of(vec4_add(x.bits, y.bits), magnitudes_add(row_magnitudes(x), row_magnitudes(y)));
}

HC_INLINE row4 row_sub(row4 x, row4 y) {
    return row_of(vec4_sub(x.bits, y.bits), magnitudes_add(row_magnitudes(x), row_magnitudes(y)));
}

HC_INLINE row4 row_times(row4 x, int k0, int k1, int k2, int k3) {
    return row_of(vec4_times(x.bits, k0, k1, k2, k3),
                  magnitudes_times(row_magnitudes(x), (magnitudes){{k0, k1, k2, k3}}));
}

/* Macros, as the instructions need their constants even in a build that does not optimise. */
#define ROW_PICK(x, l0, l1, l2, l3)                                                                \
    row_of(VEC4_PICK((x).bits, l0, l1, l2, l3), magnitudes_pick(row_magnitudes(x), l0, l1, l2, l3))
#define ROW_BLEND(x, y, b0, b1, b2, b3)                                                            \
    row_of(VEC4_BLEND((x).bits, (y).bits, b0, b1, b2, b3),                                         \
           magnitudes_blend(row_magnitudes(x), row_magnitudes(y), (magnitudes){{b0, b1, b2, b3}}))

/* (a + b, a - b, c + d, c - d) from (a, b, c, d). */
HC_INLINE row4 row_butterfly(row4 x) {
    return row_add(ROW_PICK(x, 1, 0, 3, 2), row_times(x, 1, -1, 1, -1));
}

/* The order is secret, so every lane gets the largest magnitude. */
HC_INLINE row4 row_reorder(row4 x, vec4 order) {
    return row_of(vec4_reorder(x.bits, order), magnitudes_largest(row_magnitudes(x)));
}

HC_INLINE row4 row_resign(row4 x, vec4 signs) {
    return row_of(vec4_resign(x.bits, signs), row_magnitudes(x));
}

/* r = (a, b, c, d), each taken from the same lane. */
HC_OUTLINE void fe4_gather_lane(fe4 *r, const fe4 *a, const fe4 *b, const fe4 *c, const fe4 *d,
                                int lane) {
    FE4_FOR_ROWS(i) {
        const row4 low = ROW_BLEND(fe4_lane(a, i, lane), fe4_lane(b, i, lane), 0, 1, 0, 0);
        const row4 high = ROW_BLEND(fe4_lane(c, i, lane), fe4_lane(d, i, lane), 0, 0, 0, 1);
        fe4_set_row(r, i, ROW_BLEND(low, high, 0, 0, 1, 1));
    }
}

/* ---- Arithmetic. No output is an input. ---- */

HC_INLINE void fe4_mul(fe4 *r, const fe4 *a, const fe4 *b) {
    HC_ASSERT(r != a && r != b);
    fe4_require(a, magnitudes_all(FE4_HEADROOM));
    fe4_require(b, magnitudes_all(FE4_HEADROOM));
    limbs4_mul(&r->limbs, &a->limbs, &b->limbs);
    fe4_ensure(r, 1);
}

HC_INLINE void fe4_sqr(fe4 *r, const fe4 *a) {
    HC_ASSERT(r != a);
    fe4_require(a, magnitudes_all(FE4_HEADROOM));
    limbs4_sqr(&r->limbs, &a->limbs);
    fe4_ensure(r, 1);
}

#ifdef FE4_HAS_SQR_TWICE_LAST
/* Squares each lane, and doubles the last square. */
HC_INLINE void fe4_sqr_twice_last(fe4 *r, const fe4 *a) {
    HC_ASSERT(r != a);
    fe4_require(a, (magnitudes){{FE4_HEADROOM, FE4_HEADROOM, FE4_HEADROOM, FE4_HEADROOM / 2}});
    limbs4_sqr_twice_last(&r->limbs, &a->limbs);
    fe4_ensure(r, 1);
}
#endif

/* Multiplies each lane by its own constant, below 2^20. */
HC_INLINE void fe4_mul_small(fe4 *r, const fe4 *a, const uint64_t c[4]) {
    HC_ASSERT(r != a && (c[0] | c[1] | c[2] | c[3]) < 1 << 20);
    fe4_require(a, magnitudes_all(FE4_HEADROOM));
    limbs4_mul_small(&r->limbs, &a->limbs, c);
    fe4_ensure(r, 1);
}

HC_INLINE void fe4_carry(fe4 *r, const fe4 *a) {
    HC_ASSERT(r != a);
    limbs4_carry(&r->limbs, &a->limbs);
    fe4_ensure(r, 1);
}

#ifdef FE4_HAS_SCALE

/* Makes ready to multiply by a constant below 2^20 and by an element, which is in every lane. */
HC_INLINE void fe4_prepare(fe4_multiplier *r, uint32_t small, const fe4 *element) {
    HC_ASSERT(small < 1 << 20);
    fe4_require(element, magnitudes_all(1));
    limbs4_prepare(r, small, &element->limbs);
}

/* Lane 2 of a times the constant, and lane 3 times the element. Each product uses all the lanes, so
 * the two cost less than half of fe4_mul. */
HC_INLINE void fe4_scale(fe4_scaled *r, const fe4 *a, const fe4_multiplier *by) {
    fe4_require(a, magnitudes_all(FE4_HEADROOM));
    limbs4_scale(r, &a->limbs, by);
}

/* Row i of the product by the constant (0) or by the element (1), in every lane. */
HC_INLINE row4 fe4_scaled_row(const fe4_scaled *a, int which, int i) {
    return row_of(limbs4_scaled_row(a, which, i), magnitudes_all(1));
}

#endif

/* ---- Tables ---- */

/* The packed digits of an element in each lane, at magnitude 2. */
HC_INLINE void fe4_split(fe4 *r, const vec4 words[FE_WORDS]) {
    limbs4_split(&r->limbs, words);
    fe4_ensure(r, 2);
}

/* A packed entry (curve/tables/tables.h) of 2 or 3 coordinates, then 1, then 0, at magnitude 2. */
HC_INLINE void fe4_from_entry(fe4 *r, const uint64_t *entry, int coordinates) {
    limbs4_from_entry(&r->limbs, entry, coordinates);
    fe4_ensure(r, 2);
}

/* r[c] = coordinate c of an entry of a comb for each lane, whose index is that lane's byte. It
 * reads all `count` of them, and gives magnitude 2. */
HC_INLINE void fe4_scan_lanes(fe4 *r, const uint64_t *entries, int coordinates, unsigned count,
                              uint32_t indices) {
    for (int c = 0; c < coordinates; c++, entries += (size_t)count * FE_WORDS) {
        limbs4_scan_lanes(&r[c].limbs, entries, count, indices);
        fe4_ensure(&r[c], 2);
    }
}

/* r = table[index], reading all `count` of them, which have magnitude 1. */
HC_INLINE void fe4_scan(fe4 *r, const fe4 *table, unsigned count, uint64_t index) {
    for (unsigned i = 0; i < count; i++)
        fe4_require(&table[i], magnitudes_all(1));
    limbs4_scan(&r->limbs, &table->limbs, sizeof *table, count, index);
    fe4_ensure(r, 1);
}

/* ---- From and to one lane ---- */

HC_OUTLINE void fe4_load(fe4 *r, const fe *a, const fe *b, const fe *c, const fe *d) {
    const fe *const lanes[4] = {a, b, c, d};
    uint64_t words[FE_WORDS][4];
    hc_element element;
    for (int lane = 0; lane < 4; lane++) {
        if (lane == 0 || lanes[lane] != lanes[lane - 1])
            packed_scatter(&element, 0, 1, lanes[lane]);
        for (int i = 0; i < FE_WORDS; i++)
            words[i][lane] = element.word[i];
    }
    limbs4_from_packed(&r->limbs, &words[0][0]);
    fe4_ensure(r, 1);
}

/* Gives the lanes whose pointer is not null, at magnitude 1. */
HC_OUTLINE void fe4_store(fe *a, fe *b, fe *c, fe *d, const fe4 *x) {
    fe *const lanes[4] = {a, b, c, d};
    int64_t words[FE_WORDS][4];
    limbs4_to_packed(&words[0][0], &x->limbs);
    for (int lane = 0; lane < 4; lane++) {
        if (lanes[lane] == NULL)
            continue;
        int64_t own[FE_WORDS];
        hc_element element;
        for (int i = 0; i < FE_WORDS; i++)
            own[i] = words[i][lane];
        packed_reduce(&element, own);
        packed_gather(lanes[lane], &element, 0, 1);
    }
}

#endif
