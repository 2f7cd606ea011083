/* The x-only ladder step on a Montgomery curve (RFC 7748), over `fe`. */
#ifndef HC_CURVE_POINT_MONTGOMERY_H
#define HC_CURVE_POINT_MONTGOMERY_H

#include "field/field.h"

/* The points (x2 : z2) and (x3 : z3), which differ by x1. All have magnitude 1. */
typedef struct {
    fe x1, x2, z2, x3, z3;
} ladder_state;

HC_INLINE void ladder_init(ladder_state *s, const fe *u) {
    s->x1 = s->x3 = *u;
    fe_set(&s->x2, 1);
    fe_set(&s->z2, 0);
    s->z3 = s->x2;
}

HC_INLINE void ladder_swap(ladder_state *s, fe_word swap) {
    fe_swap_if(&s->x2, &s->x3, swap);
    fe_swap_if(&s->z2, &s->z3, swap);
}

/* sum, b = a + b, a - b, from magnitude 1 to factors. */
HC_INLINE void butterfly(fe *sum, const fe *a, fe *b) {
    fe_add(sum, a, b);
    fe_sub(b, a, b);
    fe_fit(sum, 2);
    fe_fit(b, 2);
}

/* 5M + 4S and a small product. The sum does not depend on the order of the points, so the swap
 * need only choose which is doubled. */
HC_INLINE void ladder_step(ladder_state *s, fe_word swap) {
    fe a, c, da, cb, aa, bb;
    butterfly(&a, &s->x2, &s->z2);
    butterfly(&c, &s->x3, &s->z3);
    fe_copy(&s->x2, &a);
    fe_select(&s->x2, &c, swap);
    fe_mul_sqr(&da, &s->z3, &a, &aa, &s->x2);
    fe_select(&s->z3, &s->z2, ~swap);
    fe_mul_sqr(&cb, &c, &s->z2, &bb, &s->z3);
    butterfly(&a, &da, &cb);
    fe_sqr_mul(&da, &cb, &s->x2, &aa, &bb);

    fe_sub(&bb, &aa, &bb);
    fe_fit(&bb, 2);
    fe_mul_small(&c, &bb, CURVE_A24);
    fe_add(&c, &c, &aa);
    fe_fit(&c, 2);
    fe_sqr_mul(&s->x3, &a, &s->z2, &bb, &c);
    fe_mul(&s->z3, &s->x1, &da);
}

/* The first point, at magnitude 1. */
HC_INLINE void ladder_finish(fe *x, fe *z, const ladder_state *s) {
    *x = s->x2;
    *z = s->z2;
}

#endif
