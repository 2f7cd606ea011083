/* The 4-isogenies between x^2 + y^2 = 1 + d x^2 y^2 and the twisted curve with a = -1 and d - 1
 * (Hamburg, "Twisting Edwards curves with isogenies"). One after the other they multiply by 4. The
 * first kills the points of order 4, so its image is the subgroup of prime order. */
#ifndef HC_CURVE_POINT_ISOGENY_H
#define HC_CURVE_POINT_ISOGENY_H

#include "field/field.h"

/* From the curve with this a, in place: (2xy / (y^2 - a x^2), (y^2 + a x^2) / (2 - y^2 - a x^2)).
 * Coordinates are projective, at magnitude 1. */
HC_OUTLINE void isogeny(fe *x, fe *y, fe *z, int a) {
    fe e, f, g, h;
    fe_mul(&e, x, y);
    fe_sqr(z, z);
    fe_sqr(x, x);
    fe_sqr(y, y);
    if (a < 0)
        fe_neg(x, x);
    fe_add(&e, &e, &e);
    fe_sub(&g, y, x);
    fe_add(&h, y, x);
    fe_add(&f, z, z);
    fe_sub(&f, &f, &h);
    fe_fit(&e, 2);
    fe_fit(&f, 4);
    fe_fit(&g, 2);
    fe_fit(&h, 2);
    fe_mul(x, &e, &f);
    fe_mul(y, &g, &h);
    fe_mul(z, &f, &g);
}

HC_INLINE void point_from_standard(point *r, const hc_projective *p) {
    fe x, y, z;
    fe_load(&x, &p->x);
    fe_load(&y, &p->y);
    fe_load(&z, &p->z);
    isogeny(&x, &y, &z, 1);
    point_load(r, &x, &y, &z);
}

HC_INLINE void point_store_standard(fe *x, fe *y, fe *z, const point *p) {
    point_store(x, y, z, p);
    isogeny(x, y, z, -1);
}

HC_OUTLINE void point_to_standard(hc_projective *r, const point *p) {
    fe x, y, z;
    point_store_standard(&x, &y, &z, p);
    fe_store(&r->x, &x);
    fe_store(&r->y, &y);
    fe_store(&r->z, &z);
}

#endif
