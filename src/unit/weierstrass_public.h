/* The jobs on public points of a Weierstrass curve. */
#ifndef HC_UNIT_WEIERSTRASS_PUBLIC_H
#define HC_UNIT_WEIERSTRASS_PUBLIC_H

#include "unit/weierstrass.h"

#include "curve/mul/wnaf.h"
#include "field/sqrt.h"

/* r = x^3 - 3x + b, at magnitude 1. */
HC_OUTLINE void right_side(fe *r, const hc_element *packed_x) {
    fe x, constant;
    fe_load(&x, packed_x);
    fe_sqr(r, &x);
    fe_set(&constant, 3);
    fe_sub(r, r, &constant);
    fe_fit(r, 2);
    fe_mul(r, r, &x);
    fe_load(&constant, &CURVE_B);
    fe_add(r, r, &constant);
    fe_carry(r);
}

static bool weierstrass_on_curve(const hc_affine *p) {
    FE_ENTER();
    fe left, right;
    fe_load(&left, &p->y);
    fe_sqr(&left, &left);
    right_side(&right, &p->x);
    return fe_is_equal(&left, &right) != 0;
}
HC_EXPORT(weierstrass_on_curve);

/* The order is odd, so y is never 0 and both parities exist. */
static bool weierstrass_decompress(hc_affine *p, unsigned parity) {
    FE_ENTER();
    fe y, one;
    right_side(&y, &p->x);
    fe_set(&one, 1);
    const fe_word square = fe_sqrt_ratio(&y, &y, &one);
    fe_negate_if(&y, fe_is_odd(&y) ^ word_mask_bit(parity));
    fe_store(&p->y, &y);
    return square != 0;
}
HC_EXPORT(weierstrass_decompress);

/* The sum of the terms, or false at infinity. An exceptional addition shows as Z = 0 at the end, so
 * the rare sum that ends so is done again with complete additions. */
HC_INLINE bool finite_sum_vartime(jacobian *r, wnaf_term *terms, size_t count) {
    for (int complete = 0; complete <= 1; complete++) {
        point sum;
        if (!wnaf_sum_vartime(&sum, terms, count, complete))
            return false;
        jacobian_from_point(r, &sum);
        if (!fe_is_zero(&r->z))
            return true;
    }
    return false;
}

/* Whether a finite point's x is one of `count`. It overwrites the point. */
HC_OUTLINE bool has_x_among_vartime(jacobian *p, const hc_element *xs, size_t count) {
    fe_sqr(&p->z, &p->z);
    for (size_t i = 0; i < count; i++) {
        fe x;
        fe_load(&x, &xs[i]);
        fe_mul(&x, &x, &p->z);
        if (fe_is_equal(&x, &p->x))
            return true;
    }
    return false;
}

HC_OUTLINE bool weierstrass_verify_vartime(const hc_scalar *a, const hc_scalar *b,
                                           const hc_affine *q, const hc_element *xs, size_t count) {
    FE_ENTER();
    wnaf_term terms[2];
    addend multiples[WNAF_MULTIPLES];
    wnaf_table_terms_vartime(terms, 1, &CURVE_MULTIPLES, a);
    odd_multiples(multiples, WNAF_MULTIPLES, q, 1);
    terms[1] = wnaf_variable_term_vartime(multiples, WNAF_WIDTH, b);

    jacobian sum;
    return finite_sum_vartime(&sum, terms, HC_COUNT(terms)) && has_x_among_vartime(&sum, xs, count);
}
HC_EXPORT(weierstrass_verify_vartime);

#endif
