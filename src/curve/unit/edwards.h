/* The body of a unit for an Edwards curve. It follows a field, a curve's parameters and Edwards
 * formulas, and gives EDWARDS_OPS, with the operations that the curve and the lanes allow. */
#ifndef HC_CURVE_UNIT_EDWARDS_H
#define HC_CURVE_UNIT_EDWARDS_H

#include "curve/mul/comb.h"
#include "curve/unit/group.h"

static void point_add_complete(point *r, const addend *a) {
    point_add(r, a);
}

#ifdef CURVE_MINUS_D

#include "curve/point/isogeny.h"
#include "field/sqrt.h"

/* u = y^2 / x^2 on the standard curve. */
HC_INLINE void point_to_montgomery(fe *numerator, fe *denominator, const point *p) {
    fe z;
    point_store_standard(denominator, numerator, &z, p);
    fe_sqr(numerator, numerator);
    fe_sqr(denominator, denominator);
}

static void edwards_base(hc_affine *r, const hc_scalar *k, size_t count) {
    fe x[GROUP_ROWS], y[GROUP_ROWS], z[GROUP_ROWS];
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES) {
        point p;
        comb_multiply(&p, &CURVE_COMB, &k[i], count - i);
        point_store_standard(&x[row], &y[row], &z[row], &p);
    }
    group_invert(z, count);
    group_store_products(&r->x, sizeof *r, x, z, count);
    group_store_products(&r->y, sizeof *r, y, z, count);
}

/* x^2 = (1 - y^2) / (1 - d y^2). */
static uint32_t edwards_decompress(hc_affine *points, uint32_t signs, size_t count) {
    uint32_t valid = 0;
    for (size_t i = 0; i < count; i += FE_LANES) {
        fe one, x, u, v;
        fe_set(&one, 1);
        fe_gather(&u, &points[i].y, sizeof *points, count - i);
        fe_sqr(&u, &u);
        fe_mul_small(&v, &u, CURVE_MINUS_D);
        fe_sub(&u, &one, &u);
        fe_add(&v, &one, &v);
        fe_fit(&u, 2);
        fe_fit(&v, 2);
        const fe_word square = fe_sqrt_ratio(&x, &u, &v);

        uint64_t lanes[FE_LANES];
        for (size_t lane = 0; lane < FE_LANES; lane++)
            lanes[lane] = signs >> (i + lane);
        const fe_word negative = word_mask_bit(word_load(lanes));
        fe_word zero, odd;
        fe_classify(&zero, &odd, &x);
        fe_negate_if(&x, odd ^ negative);
        fe_scatter(&points[i].x, sizeof *points, count - i, &x);

        word_store(lanes, square & ~(zero & negative));
        for (size_t lane = 0; lane < FE_LANES && i + lane < count; lane++)
            valid |= (uint32_t)(lanes[lane] & 1) << (i + lane);
    }
    return valid;
}

#define EDWARDS_SIGNING_OPS .base = edwards_base, .decompress = edwards_decompress,

#else

/* edwards25519 is twisted already, and u = (1 + y) / (1 - y). */
HC_INLINE void point_to_montgomery(fe *numerator, fe *denominator, const point *p) {
    fe x, y, z;
    point_store(&x, &y, &z, p);
    fe_add(numerator, &z, &y);
    fe_sub(denominator, &z, &y);
    fe_carry(numerator);
    fe_carry(denominator);
}

#define EDWARDS_SIGNING_OPS

#endif

static void edwards_base_montgomery(hc_element *u, const hc_scalar *k, size_t count) {
    fe numerators[GROUP_ROWS], denominators[GROUP_ROWS];
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES) {
        point p;
        comb_multiply(&p, &CURVE_AGREEMENT_COMB, &k[i], count - i);
        point_to_montgomery(&numerators[row], &denominators[row], &p);
    }
    group_invert(denominators, count);
    group_store_products(u, sizeof *u, numerators, denominators, count);
}

#if defined(CURVE_MINUS_D) && FE_LANES == 1
#include "curve/unit/edwards_sums.h"
#else
#define EDWARDS_SUM_OPS
#endif

#define EDWARDS_OPS                                                                                \
    { .base_montgomery = edwards_base_montgomery, EDWARDS_SIGNING_OPS EDWARDS_SUM_OPS }

#endif
