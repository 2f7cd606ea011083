/* Constant-time multiples on a Weierstrass curve. */
#ifndef HC_UNIT_WEIERSTRASS_H
#define HC_UNIT_WEIERSTRASS_H

#ifdef HC_FOUR_WAY
#include "curve/point/weierstrass4.h"
#else
#include "curve/point/weierstrass.h"
#endif

#include "curve/mul/comb.h"
#include "curve/mul/window.h"
#include "unit/chunk.h"

#include "curve/point/weierstrass_multiples.h"

typedef struct {
    fe x, y, z;
} jacobian;

HC_INLINE void jacobian_from_point(jacobian *r, const point *p) {
    point_store(&r->x, &r->y, &r->z, p);
}

HC_INLINE void jacobian_select(jacobian *r, const point *p, fe_word mask) {
    jacobian other;
    jacobian_from_point(&other, p);
    fe_select(&r->x, &other.x, mask);
    fe_select(&r->y, &other.y, mask);
    fe_select(&r->z, &other.z, mask);
}

/* Computes r + a, a and 2a, and keeps the one that is right. */
static void point_add_complete(point *r, const addend *a) {
    jacobian sum;
    jacobian_from_point(&sum, r);
    const fe_word infinite = fe_is_zero(&sum.z);
    point_add(r, a);
    jacobian_from_point(&sum, r);
    const fe_word equal = fe_is_zero(&sum.x) & fe_is_zero(&sum.z) & ~infinite;

    point_from_addend(r, a);
    jacobian_select(&sum, r, infinite);
    point_double(r, 1);
    jacobian_select(&sum, r, equal);
    point_load(r, &sum.x, &sum.y, &sum.z);
}

/* Stores `count` points from rows of coordinates, which it overwrites. */
HC_OUTLINE void store_affine(hc_affine *r, fe *x, fe *y, fe *z, size_t count) {
    /* Doubling Z makes up for a factor of 4 in x and of 8 in y, of which y holds 2 already. */
    for (size_t row = 0; row * FE_LANES < count; row++) {
        fe_mul_small(&x[row], &x[row], 4);
        fe_mul_small(&y[row], &y[row], 4);
        fe_mul_small(&z[row], &z[row], 2);
    }
    chunk_invert(z, count);
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES) {
        jacobian_scale(&x[row], &y[row], &z[row]);
        fe_scatter(&r[i].x, sizeof *r, count - i, &x[row]);
        fe_scatter(&r[i].y, sizeof *r, count - i, &y[row]);
    }
}

static void weierstrass_base(hc_affine *r, const hc_scalar *k, size_t count) {
    FE_ENTER();
    fe x[CHUNK_ROWS(count)], y[CHUNK_ROWS(count)], z[CHUNK_ROWS(count)];
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES) {
        point p;
        comb_multiply(&p, &CURVE_COMB, &k[i], count - i);
        point_store(&x[row], &y[row], &z[row], &p);
    }
    store_affine(r, x, y, z, count);
}
HC_EXPORT(weierstrass_base);

static void weierstrass_multiply(hc_affine *points, const hc_scalar *k, size_t count) {
    FE_ENTER();
    fe x[CHUNK_ROWS(count)], y[CHUNK_ROWS(count)], z[CHUNK_ROWS(count)];
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES) {
        window_term term;
        point p;
        odd_multiples(term.multiples, WINDOW_MULTIPLES, &points[i], count - i);
        window_set_scalars(&term, &k[i], count - i);
        window_sum(&p, &term, 1);
        point_store(&x[row], &y[row], &z[row], &p);
    }
    store_affine(points, x, y, z, count);
}
HC_EXPORT(weierstrass_multiply);

#endif
