/* Compiled once for each field header, with its backend's flags. */
#include "field/probe/field_probe.h"

#include PROBE_HEADER

#include "field/inverse.h"
#include "field/sqrt.h"

enum { STORED_LIMBS = sizeof(fe_limbs) / sizeof(fe_limb) };

static int64_t fold(int word) {
    return FE_FOLD(word);
}

static int weight(int limb) {
    return FE_LIMB_WEIGHT(limb);
}

static uint64_t least(int limb, int magnitude) {
    (void)limb;
    (void)magnitude;
    return (uint64_t)FE_LIMB_MIN(limb, magnitude);
}

static uint64_t most(int limb, int magnitude) {
    (void)limb;
    (void)magnitude;
    return (uint64_t)FE_LIMB_MAX(limb, magnitude);
}

static void from_value(fe *r, const hc_probe_value *a) {
    fe_limb limbs[STORED_LIMBS] = {0};
    for (int lane = 0; lane < FE_LANES; lane++)
        for (int i = 0; i < FE_LIMBS; i++)
            limbs[FE_LIMB_INDEX(i, lane)] = (fe_limb)(int64_t)a->limb[lane][i];
    memcpy(&r->limbs, limbs, sizeof limbs);
    fe_ensure(r, a->magnitude);
}

static void to_value(hc_probe_value *r, const fe *a) {
    fe_limb limbs[STORED_LIMBS];
    memcpy(limbs, &a->limbs, sizeof limbs);
    for (int lane = 0; lane < FE_LANES; lane++)
        for (int i = 0; i < FE_LIMBS; i++)
            r->limb[lane][i] = (uint64_t)(int64_t)limbs[FE_LIMB_INDEX(i, lane)];
}

/* Works in place, which also tests that outputs may be inputs. */
static void run(hc_probe_operation operation, hc_probe_value *r, const hc_probe_value *a,
                const hc_probe_value *b, uint32_t small) {
    fe x, y;
    from_value(&x, a);
    from_value(&y, b);
    switch (operation) {
    case HC_PROBE_ADD:
        fe_add(&x, &x, &y);
        break;
    case HC_PROBE_SUB:
        fe_sub(&x, &x, &y);
        break;
    case HC_PROBE_MUL:
        fe_mul(&x, &x, &y);
        break;
    case HC_PROBE_SQR:
        fe_sqr(&x, &x);
        break;
    case HC_PROBE_MUL_SMALL:
        fe_mul_small(&x, &x, small);
        break;
    case HC_PROBE_CARRY:
        fe_carry(&x);
        break;
    case HC_PROBE_INVERT:
        fe_invert(&x, &x);
        break;
    case HC_PROBE_SQRT_RATIO: {
        fe root;
        const fe_word found = fe_sqrt_ratio(&root, &x, &y);
        fe_set(&x, 0);
        fe_select(&x, &root, found);
        break;
    }
    }
    to_value(r, &x);
}

static void load(hc_probe_value *r, const hc_probe_packed *a) {
    hc_element elements[FE_LANES];
    fe x;
    memcpy(elements, a->word, sizeof elements);
    fe_gather(&x, elements, sizeof elements[0], FE_LANES);
    to_value(r, &x);
}

static void store(hc_probe_packed *r, const hc_probe_value *a) {
    hc_element elements[FE_LANES];
    fe x;
    from_value(&x, a);
    fe_scatter(elements, sizeof elements[0], FE_LANES, &x);
    memcpy(r->word, elements, sizeof elements);
}

static void repeat(hc_probe_operation operation, size_t count) {
    fe x, y;
    fe_set(&x, 3);
    fe_set(&y, 5);
    for (size_t i = 0; i < count; i++) {
        if (operation == HC_PROBE_MUL)
            fe_mul(&x, &x, &y);
        else if (operation == HC_PROBE_SQR)
            fe_sqr(&x, &x);
        else
            fe_invert(&x, &x);
    }
    __asm__ volatile("" : : "r"(&x), "r"(&y) : "memory");
}

const hc_field_probe PROBE_SYMBOL = {
    .name = PROBE_NAME,
    .backend = PROBE_BACKEND,
    .bits = FE_BITS,
    .radix = FE_RADIX,
    .lanes = FE_LANES,
    .limbs = FE_LIMBS,
    .headroom = FE_HEADROOM,
    .capacity = FE_CAPACITY,
    .is_signed = (fe_limb)-1 < 1,
    .montgomery_bits = FE_MONTGOMERY_BITS,
    .fold = fold,
    .weight = weight,
    .least = least,
    .most = most,
    .run = run,
    .load = load,
    .store = store,
    .repeat = repeat,
};
