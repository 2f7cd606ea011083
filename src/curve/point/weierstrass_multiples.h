/* The odd multiples of a Weierstrass point, in affine form, for any formulas' addends. They come
 * from additions of points that share their Z (Meloni, "New point addition formulae for ECC
 * applications") and one inversion. The multiples are small and the order is a large prime, so no
 * addition is exceptional.
 *
 *   odd_multiples(table, count, points, lanes)
 *                       table = P, 3P, 5P, ..., for up to FE_LANES of `lanes` points
 *   co_z_steps, co_z_to_affine
 *                       its parts before and after the inversion, for tables that share that */
#ifndef HC_CURVE_POINT_WEIERSTRASS_MULTIPLES_H
#define HC_CURVE_POINT_WEIERSTRASS_MULTIPLES_H

#include "field/inverse.h"

/* x, y = x w^2, y w^3: to affine form, if w = 1 / Z. */
HC_INLINE void jacobian_scale(fe *x, fe *y, const fe *w) {
    fe ww;
    fe_mul(y, y, w);
    fe_sqr(&ww, w);
    fe_mul(x, x, &ww);
    fe_mul(y, y, &ww);
}

/* Jacobian X and Y, at magnitude 1, whose Z is kept elsewhere. An addend over `fe` is just that. */
#ifdef POINT_FOUR_WAY
typedef struct {
    fe x, y;
} co_z_point;
#else
typedef addend co_z_point;
#endif

/* From affine p, gives 2p and p with the same Z, and the slope of the tangent, which is the sum of
 * their Y over the difference of their X. */
HC_INLINE void co_z_double(co_z_point *twice, co_z_point *p, fe *z, fe *slope) {
    fe zz, one, t;
    fe_add(z, &p->y, &p->y);
    fe_fit(z, 2);
    fe_sqr(&zz, z);
    fe_sqr(&t, &p->x);
    fe_set(&one, 1);
    fe_sub(&t, &t, &one);
    fe_add(slope, &t, &t);
    fe_add(slope, slope, &t);
    fe_fit(slope, 6);
    fe_mul(&p->x, &p->x, &zz);
    fe_mul(&p->y, &p->y, &zz);
    fe_mul(&p->y, &p->y, z);
    fe_sqr(&t, slope);

    fe_sub(&t, &t, &p->x);
    fe_sub(&twice->x, &t, &p->x);
    fe_carry(&twice->x);
    fe_sub(&t, &p->x, &twice->x);
    fe_fit(&t, 2);
    fe_mul(&t, &t, slope);
    fe_sub(&twice->y, &t, &p->y);
    fe_carry(&twice->y);
}

#ifdef POINT_FOUR_WAY
#include "curve/point/weierstrass4_multiples.h"
#else

/* r = p + q, and p is rescaled to the Z of r, which is the old one times `ratio`. 4M + 2S. */
HC_INLINE void co_z_add(co_z_point *r, fe *ratio, co_z_point *p, const co_z_point *q) {
    fe rise, square, qx, t;
    fe_sub(ratio, &q->x, &p->x);
    fe_sub(&rise, &q->y, &p->y);
    fe_fit(ratio, 2);
    fe_fit(&rise, 2);
    fe_sqr(&square, ratio);
    fe_sqr(&r->x, &rise);
    fe_mul(&p->x, &p->x, &square);
    fe_mul(&qx, &q->x, &square);
    fe_sub(&r->x, &r->x, &p->x);
    fe_sub(&r->x, &r->x, &qx);
    fe_carry(&r->x);
    fe_sub(&qx, &qx, &p->x);
    fe_sub(&t, &p->x, &r->x);
    fe_fit(&qx, 2);
    fe_fit(&t, 2);
    fe_mul(&p->y, &p->y, &qx);
    fe_mul(&t, &t, &rise);
    fe_sub(&r->y, &t, &p->y);
    fe_carry(&r->y);
}

/* The room for the ratio of each multiple's Z to that of the one before. */
#define CO_Z_RATIOS(count) (count)

HC_INLINE void co_z_steps(addend *table, unsigned count, fe *z, fe *ratios, const hc_affine *points,
                          size_t lanes) {
    co_z_point twice;
    fe slope;
    fe_gather(&table[0].x, &points->x, sizeof *points, lanes);
    fe_gather(&table[0].y, &points->y, sizeof *points, lanes);
    co_z_double(&twice, &table[0], z, &slope);
    for (unsigned i = 1; i < count; i++) {
        co_z_add(&table[i], &ratios[i], &twice, &table[i - 1]);
        fe_mul(z, z, &ratios[i]);
    }
}

HC_INLINE void co_z_to_affine(addend *table, unsigned count, const fe *inverse, const fe *ratios) {
    fe z = *inverse;
    for (unsigned i = count; i-- > 0;) {
        co_z_point *p = &table[i];
        jacobian_scale(&p->x, &p->y, &z);
        fe_add(&p->y, &p->y, &p->y);
        fe_carry(&p->y);
        if (i > 0)
            fe_mul(&z, &z, &ratios[i]);
    }
}

#endif

HC_OUTLINE void odd_multiples(addend *table, unsigned count, const hc_affine *points,
                              size_t lanes) {
    enum { MOST_MULTIPLES = 16 };
    fe z, ratios[CO_Z_RATIOS(MOST_MULTIPLES)];
    HC_ASSERT(count <= MOST_MULTIPLES);
    co_z_steps(table, count, &z, ratios, points, lanes);
    fe_invert(&z, &z);
    co_z_to_affine(table, count, &z, ratios);
}

#endif
