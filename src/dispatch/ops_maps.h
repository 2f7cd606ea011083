/* What the units for maps to and from curves export. The rules of ops.h apply, and a uint64_t
 * result is a mask. */
#ifndef HC_DISPATCH_OPS_MAPS_H
#define HC_DISPATCH_OPS_MAPS_H

#include "dispatch/ops.h"

/* Makes a point with z = 0, such as one of all zeros, the identity. */
static inline void hc_projective_or_identity(hc_projective *point) {
    const uint64_t degenerate = hc_element_is_zero(&point->z);
    for (int i = 0; i < HC_ELEMENT_WORDS; i++) {
        point->x.word[i] &= ~degenerate;
        point->y.word[i] &= ~degenerate;
    }
    point->y.word[0] |= degenerate & 1;
    point->z.word[0] |= degenerate & 1;
}

/* Points are on edwards448. An element that is mapped need only be below 2^448. */
typedef struct {
    /* r = a + b, or a - b. */
    void (*add)(hc_projective *r, const hc_projective *a, const hc_projective *b, bool subtract);
    void (*to_affine)(hc_affine *r, const hc_projective *a);
    /* The isogeny of RFC 7748, to (u, v). The points with x = 0 give (0, 0). */
    void (*to_curve448)(hc_affine *r, const hc_projective *a);
    /* RFC 9380's Elligator 2 onto curve448, and then the dual of that isogeny. */
    void (*elligator2)(hc_projective *r, const hc_element *u);

    /* decaf448 (RFC 9496), whose elements are the even points, up to adding (0, -1). */
    void (*decaf_encode)(hc_element *s, const hc_projective *a);
    uint64_t (*decaf_decode)(hc_projective *r, const hc_element *s);
    uint64_t (*decaf_equal)(const hc_projective *a, const hc_projective *b);
    void (*decaf_map)(hc_projective *r, const hc_element *t);
    /* Each t that maps to the element is found under exactly one of the eight hints. */
    uint64_t (*decaf_unmap)(hc_element *t, const hc_projective *a, unsigned hint);
} hc_maps448_ops;

typedef struct {
    /* r = the sum of RFC 9380's simplified SWU map of 1 or 2 elements, if that is finite. */
    uint64_t (*sswu)(hc_affine *r, const hc_element *u, size_t count);
} hc_maps521_ops;

#endif
