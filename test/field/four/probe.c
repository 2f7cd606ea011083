/* Compiled once for each field, with its backend's flags. */
#include "probe.h"

#include PROBE_HEADER

static int64_t fold(int word) {
    return FE_FOLD(word);
}

static int weight(int limb) {
    return VECTOR_WEIGHT(limb);
}

static int64_t most(int limb, int magnitude) {
    return VECTOR_LIMB_MAX(limb, magnitude);
}

static fe4 from_value(const four_value *a) {
    vec_limb limbs[4 * VECTOR_LIMBS];
    magnitudes magnitude;
    fe4 r;
    for (int lane = 0; lane < 4; lane++) {
        magnitude.of[lane] = a->magnitude[lane];
        for (int i = 0; i < VECTOR_LIMBS; i++)
            limbs[VECTOR_LIMB_INDEX(i, lane)] = (vec_limb)a->limb[lane][i];
    }
    memcpy(&r.limbs, limbs, sizeof limbs);
    for (int i = 0; i < FE4_ROWS; i++)
        fe4_ensure_row(&r, i, magnitude);
    return r;
}

static void to_value(four_value *r, const fe4 *a) {
    vec_limb limbs[4 * VECTOR_LIMBS];
    memcpy(limbs, &a->limbs, sizeof limbs);
    for (int lane = 0; lane < 4; lane++) {
        r->magnitude[lane] = a->magnitude[0].of[lane];
        for (int i = 0; i < VECTOR_LIMBS; i++)
            r->limb[lane][i] = (int64_t)limbs[VECTOR_LIMB_INDEX(i, lane)];
    }
}

static void mul(four_value *r, const four_value *a, const four_value *b) {
    const fe4 x = from_value(a), y = from_value(b);
    fe4 result;
    fe4_mul(&result, &x, &y);
    to_value(r, &result);
}

static void apply(void (*operation)(fe4 *, const fe4 *), four_value *r, const four_value *a) {
    const fe4 x = from_value(a);
    fe4 result;
    operation(&result, &x);
    to_value(r, &result);
}

static void sqr(four_value *r, const four_value *a) {
    apply(fe4_sqr, r, a);
}

static void carry(four_value *r, const four_value *a) {
    apply(fe4_carry, r, a);
}

#ifdef FE4_HAS_SQR_TWICE_LAST
static void sqr_twice_last(four_value *r, const four_value *a) {
    apply(fe4_sqr_twice_last, r, a);
}
#endif

static void store_and_load(four_value *r, const four_value *a) {
    fe4 x = from_value(a);
    fe lanes[4];
    fe4_store(&lanes[0], &lanes[1], &lanes[2], &lanes[3], &x);
    fe4_load(&x, &lanes[3], &lanes[2], &lanes[1], &lanes[0]);
    to_value(r, &x);
}

static void times(four_value *r, const four_value *a) {
    const fe4 x = from_value(a);
    fe4 result;
#define TIMES(...)                                                                                 \
    for (int i = 0; i < FE4_ROWS; i++)                                                             \
        fe4_set_row(&result, i, row_times(fe4_row(&x, i), __VA_ARGS__));                           \
    to_value(r++, &result);
    FOUR_FACTORS(TIMES)
}

static void resign_and_reorder(four_value *r, const four_value *a, uint32_t bytes, uint64_t mask) {
    const vec4 order = vec4_select(order4_of(0, 1, 2, 3), order4_of(1, 0, 3, 2), mask);
    fe4 x = from_value(a);
    for (int i = 0; i < FE4_ROWS; i++)
        fe4_set_row(&x, i, row_reorder(row_resign(fe4_row(&x, i), signs4_from(bytes)), order));
    to_value(r, &x);
}

static void scan(four_value *r, const four_value *table, uint64_t index) {
    fe4 entries[FOUR_TABLE], x;
    for (int i = 0; i < FOUR_TABLE; i++)
        entries[i] = from_value(&table[i]);
    fe4_scan(&x, entries, FOUR_TABLE, index);
    to_value(r, &x);
}

static void mul_small(four_value *r, const four_value *a, const uint64_t c[4]) {
    const fe4 x = from_value(a);
    fe4 result;
    fe4_mul_small(&result, &x, c);
    to_value(r, &result);
}

static void butterfly(four_value *r, const four_value *a) {
    fe4 x = from_value(a);
    for (int i = 0; i < FE4_ROWS; i++)
        fe4_set_row(&x, i, row_butterfly(fe4_row(&x, i)));
    to_value(r, &x);
}

#ifdef FE4_HAS_SCALE
static void scale(four_value *r, const four_value *a, const four_value *fixed, uint32_t c) {
    fe4 x = from_value(fixed), element;
    fe4_multiplier by;
    fe4_scaled scaled;
    for (int i = 0; i < FE4_ROWS; i++)
        fe4_set_row(&element, i, fe4_lane(&x, i, 0));
    fe4_prepare(&by, c, &element);
    x = from_value(a);
    fe4_scale(&scaled, &x, &by);
    for (int i = 0; i < FE4_ROWS; i++) {
        const row4 small = fe4_scaled_row(&scaled, 0, i), full = fe4_scaled_row(&scaled, 1, i);
        fe4_set_row(&x, i, ROW_BLEND(small, full, 0, 1, 0, 0));
    }
    to_value(r, &x);
}
#endif

static void from_entry(four_value *r, const uint64_t *entry, int coordinates) {
    fe4 x;
    if (coordinates == 2)
        fe4_from_entry(&x, entry, 2);
    else
        fe4_from_entry(&x, entry, 3);
    to_value(r, &x);
}

static void scan_lanes(four_value *r, const uint64_t *entries, unsigned count, uint32_t indices) {
    fe4 x;
    fe4_scan_lanes(&x, entries, 1, count, indices);
    to_value(r, &x);
}

const four_probe PROBE_SYMBOL = {
    .bits = FE_BITS,
    .radix = FE_RADIX,
    .words = FE_WORDS,
    .limbs = VECTOR_LIMBS,
    .headroom = FE4_HEADROOM,
    .montgomery_bits = FE_MONTGOMERY_BITS,
    .fold = fold,
    .weight = weight,
    .most = most,
    .mul = mul,
    .sqr = sqr,
    .carry = carry,
    .store_and_load = store_and_load,
    .times = times,
    .resign_and_reorder = resign_and_reorder,
    .scan = scan,
#ifdef FE4_HAS_SQR_TWICE_LAST
    .sqr_twice_last = sqr_twice_last,
#endif
    .mul_small = mul_small,
    .butterfly = butterfly,
#ifdef FE4_HAS_SCALE
    .scale = scale,
#endif
    .from_entry = from_entry,
    .scan_lanes = scan_lanes,
};
