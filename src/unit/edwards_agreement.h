/* The public keys of x-only key agreement, by the comb of the curve's Edwards form. */
#ifndef HC_UNIT_EDWARDS_AGREEMENT_H
#define HC_UNIT_EDWARDS_AGREEMENT_H

#include "unit/edwards.h"

#ifdef CURVE_MINUS_D

#include "curve/point/isogeny.h"

/* u = y^2 / x^2 on the standard curve. */
HC_INLINE void point_to_montgomery(fe *numerator, fe *denominator, const point *p) {
    fe z;
    point_store_standard(denominator, numerator, &z, p);
    fe_sqr(numerator, numerator);
    fe_sqr(denominator, denominator);
}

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

#endif

static void edwards_agreement_base(hc_element *u, const hc_scalar *k, size_t count) {
    FE_ENTER();
    fe numerators[CHUNK_ROWS(count)], denominators[CHUNK_ROWS(count)];
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES) {
        point p;
        comb_multiply(&p, &CURVE_AGREEMENT_COMB, &k[i], count - i);
        point_to_montgomery(&numerators[row], &denominators[row], &p);
    }
    chunk_invert(denominators, count);
    chunk_store_products(u, sizeof *u, numerators, denominators, count);
}
HC_EXPORT(edwards_agreement_base);

#endif
