/* What the units for curves export: one table of operations for each kind of curve.
 *
 * Only canonical values cross this interface, so any backend can read what another wrote. A
 * function is constant-time unless its name says otherwise. Where it takes a `count`, that is from
 * 1 to HC_GROUP unless stated, and the items share one inversion. Outputs may be the inputs. */
#ifndef HC_DISPATCH_OPS_H
#define HC_DISPATCH_OPS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "curve/scalar/scalar.h"
#include "field/element.h"

enum {
    HC_GROUP = 32,
    HC_SUM_TERMS = 16,
    HC_SUM_VARTIME_TERMS = 32,
    HC_SUM_SMALL_TERMS = 2, /* up to here a sum needs the stack of a single call, not a batch's */
    HC_CALLER_TABLE_WORDS = 9 * 16 * 24, /* 9 combs of 16 edwards448 points */
};

typedef struct {
    hc_element x, y;
} hc_affine;

/* (x/z, y/z) on an Edwards curve. */
typedef struct {
    hc_element x, y, z;
} hc_projective;

typedef struct {
    /* Replaces each u(P) by u(kP), or by 0 at infinity. k is clamped and not reduced, and u need
     * only be below 2^bits. */
    void (*multiply)(hc_element *u, const hc_scalar *k, size_t count);
} hc_montgomery_ops;

/* Points are on the standard curve, x^2 + y^2 = 1 + d x^2 y^2, with B its standard base point.
 * Units work on an isogenous curve, and the way there and back multiplies by 4: that is the
 * cofactor which verification needs, while a caller that wants k P passes k / 4. Scalars are
 * reduced. edwards25519 has base_montgomery alone. */
typedef struct {
    /* u = the Montgomery coordinate of k times the base point of key agreement. */
    void (*base_montgomery)(hc_element *u, const hc_scalar *k, size_t count);
    /* r = k B */
    void (*base)(hc_affine *r, const hc_scalar *k, size_t count);
    /* Finds each x from its y and from bit i of `signs`, the parity of x. Bit i of the result
     * says that there is such a point. */
    uint32_t (*decompress)(hc_affine *points, uint32_t signs, size_t count);

    /* The rest is absent from units with one operation a lane. */

    /* r = 4 (b B + the sum of k P), for 0 to HC_SUM_VARTIME_TERMS points. Time follows the longest
     * k, and b counts as half its length. The sum is of small order exactly if r.x is 0. */
    void (*sum_vartime)(hc_projective *r, const hc_scalar *b, const hc_projective *points,
                        const hc_scalar *k, size_t count);

    /* The rest is for edwards448 alone. */

    /* r = 4 (the sum of k P), for 1 to HC_SUM_TERMS points. */
    void (*sum)(hc_projective *r, const hc_projective *points, const hc_scalar *k, size_t count);
    /* Makes a comb table for P. */
    void (*precompute)(uint64_t table[HC_CALLER_TABLE_WORDS], const hc_projective *point);
    /* r = 4 k P from the table of P, or k B if the table is null. */
    void (*comb)(hc_projective *r, const uint64_t *table, const hc_scalar *k);
} hc_edwards_ops;

/* P-521, with G its generator. Points given to the multiplications are on the curve. */
typedef struct {
    /* r = k G, for 0 < k < n. */
    void (*base)(hc_affine *r, const hc_scalar *k, size_t count);
    /* Replaces each P by k P, for 0 < k < n. */
    void (*multiply)(hc_affine *points, const hc_scalar *k, size_t count);

    /* The rest is absent from units with one operation a lane. */

    bool (*on_curve)(const hc_affine *point);
    /* Finds y from x and the parity of y, and says whether there is such a point. */
    bool (*decompress)(hc_affine *point, unsigned parity);
    /* Whether a G + b Q is finite, with an x-coordinate among the `count` candidates. b is not 0.
     */
    bool (*verify_vartime)(const hc_scalar *a, const hc_scalar *b, const hc_affine *q,
                           const hc_element *candidates, size_t count);
} hc_weierstrass_ops;

#endif
