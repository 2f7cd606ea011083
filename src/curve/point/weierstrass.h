/* The curve y^2 = x^3 - 3x + b over `fe`, in Jacobian coordinates. Keeping 2y in place of y takes
 * the large constants out of the formulas, and so most carries. curve/mul/points.h has the
 * interface. */
#ifndef HC_CURVE_POINT_WEIERSTRASS_H
#define HC_CURVE_POINT_WEIERSTRASS_H

#define ENTRY_COORDINATES 2

#include "field/field.h"

/* (x / z^2, y / 2z^3). x and y have magnitude POINT_MAGNITUDE, and z is fit to be a factor. */
typedef struct {
    fe x, y, z;
} point;
enum { POINT_MAGNITUDE = FE_FITTED(3) };

/* (x, y / 2), at magnitude 1. */
typedef struct {
    fe x, y;
} addend;

HC_INLINE void point_load(point *r, const fe *x, const fe *y, const fe *z) {
    *r = (point){*x, *y, *z};
}

HC_INLINE void point_store(fe *x, fe *y, fe *z, const point *p) {
    *x = p->x;
    *y = p->y;
    *z = p->z;
    fe_carry(x);
    fe_carry(y);
    fe_carry(z);
}

HC_INLINE void point_from_addend(point *r, const addend *a) {
    r->x = a->x;
    r->y = a->y;
    fe_set(&r->z, 1);
}

/* 4M + 4S each. With slope = 3 (x - z^2)(x + z^2) and v = x y^2, the double is
 * (slope^2 - 2v, 2 slope (v - x') - y^4, y z). */
HC_OUTLINE void point_double(point *r, unsigned times) {
    while (times-- > 0) {
        fe zz, yy, v, slope, t, u;
        fe_sqr(&zz, &r->z);
        fe_sqr(&yy, &r->y);
        fe_sub(&t, &r->x, &zz);
        fe_add(&zz, &r->x, &zz);
        fe_fit(&t, POINT_MAGNITUDE + 1);
        fe_fit(&zz, POINT_MAGNITUDE + 1);
        fe_mul(&u, &t, &zz);
        fe_mul(&v, &r->x, &yy);
        fe_add(&slope, &u, &u);
        fe_add(&slope, &slope, &u);
        fe_fit(&slope, 3);
        fe_sqr(&t, &slope);
        fe_sqr(&u, &yy);
        fe_sub(&r->x, &t, &v);
        fe_sub(&r->x, &r->x, &v);
        fe_fit(&r->x, 3);
        fe_sub(&v, &v, &r->x);
        fe_fit(&v, POINT_MAGNITUDE + 1);
        fe_mul(&t, &slope, &v);
        fe_mul(&r->z, &r->y, &r->z);
        fe_add(&t, &t, &t);
        fe_sub(&r->y, &t, &u);
        fe_fit(&r->y, 3);
    }
}

/* 8M + 3S. With h and s the differences in x and y, i = 4h^2, j = h i and v = x i, the sum is
 * (s^2 - j - 2v, 2 (s (v - x') - y j), 2 z h). */
HC_OUTLINE void point_add(point *r, const addend *a) {
    fe zz, h, s, i, j, v, t;
    fe_sqr(&zz, &r->z);
    fe_mul(&t, &a->y, &r->z);
    fe_mul(&h, &a->x, &zz);
    fe_mul(&s, &t, &zz);
    fe_sub(&h, &h, &r->x);
    fe_fit(&h, POINT_MAGNITUDE + 1);
    fe_sqr(&i, &h);
    fe_sub(&s, &s, &r->y);
    fe_fit(&s, POINT_MAGNITUDE + 1);
    fe_sqr(&zz, &s);
    fe_add(&i, &i, &i);
    fe_add(&i, &i, &i);
    fe_fit(&i, 4);
    fe_mul(&j, &h, &i);
    fe_mul(&v, &r->x, &i);
    fe_mul(&t, &r->z, &h);

    fe_sub(&r->x, &zz, &j);
    fe_sub(&r->x, &r->x, &v);
    fe_sub(&r->x, &r->x, &v);
    fe_carry(&r->x);
    fe_mul(&i, &r->y, &j);
    fe_sub(&v, &v, &r->x);
    fe_fit(&v, 2);
    fe_mul(&j, &s, &v);
    fe_add(&r->z, &t, &t);
    fe_fit(&r->z, 2);
    fe_sub(&r->y, &j, &i);
    fe_add(&r->y, &r->y, &r->y);
    fe_carry(&r->y);
}

HC_INLINE void point_add_affine(point *r, const addend *a) {
    point_add(r, a);
}

HC_INLINE void addend_from_affine(addend *r, const fe *x, const fe *y) {
    *r = (addend){*x, *y};
}

HC_INLINE void addend_from_words(addend *r, fe_word words[ENTRY_COORDINATES][FE_WORDS]) {
    fe_from_words(&r->x, words[0]);
    fe_from_words(&r->y, words[1]);
}

#include "curve/point/entry.h"

HC_INLINE void addend_negate_if(addend *r, fe_word mask) {
    fe_negate_if(&r->y, mask);
}

HC_INLINE void addend_scan(addend *r, const addend *table, unsigned count, fe_word index) {
    fe_scan(&r->x, &table->x, sizeof *table, count, index);
    fe_scan(&r->y, &table->y, sizeof *table, count, index);
}

#endif
