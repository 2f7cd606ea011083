/* The tables of the units for hashing, for maps to and from curves, and for the public field API.
 * The rules of ops.h apply, and a uint64_t result is a mask. */
#ifndef HC_DISPATCH_OPS_MAPS_H
#define HC_DISPATCH_OPS_MAPS_H

#include "dispatch/ops.h"

typedef struct {
    void (*keccak)(uint64_t lanes[25]);
    void (*sha256)(uint64_t chain[8], const uint8_t *blocks, size_t count);
    void (*sha512)(uint64_t chain[8], const uint8_t *blocks, size_t count);
} hc_hash_ops;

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

/* An element of the public field API. */
typedef struct {
    hc_element value;
    uint64_t spare[3];
} hc_field_cell;

typedef enum { HC_FIELD_ADD, HC_FIELD_SUB, HC_FIELD_MUL, HC_FIELD_SQUARE } hc_field_operation;

typedef struct {
    /* For any count. A square ignores b. */
    void (*apply)(hc_field_operation operation, hc_field_cell *r, const hc_field_cell *a,
                  const hc_field_cell *b, size_t count);
    void (*invert)(hc_field_cell *r, const hc_field_cell *a, size_t count);
    /* The even roots. Bit i of the result says that a[i] is a square; if not, r[i] is 0. */
    uint32_t (*sqrt)(hc_field_cell *r, const hc_field_cell *a, size_t count);
} hc_field_ops;

/* clang-format off */
#define HC_MAP_SLOTS(SLOT)                                                 \
    SLOT(HASH, hc_hash_ops)                                                \
    SLOT(MAPS448, hc_maps448_ops)  SLOT(MAPS521, hc_maps521_ops)           \
    SLOT(FIELD448, hc_field_ops)   SLOT(FIELD448_BATCH, hc_field_ops)      \
    SLOT(FIELD521, hc_field_ops)   SLOT(FIELD521_BATCH, hc_field_ops)      \
    SLOT(FIELD25519, hc_field_ops) SLOT(FIELD25519_BATCH, hc_field_ops)

#define HC_EDDSA_OPERATIONS(OPERATION, scheme, SLOT)                       \
    OPERATION(scheme "_public_key", SLOT)                                  \
    OPERATION(scheme "_sign", SLOT)                                        \
    OPERATION(scheme "_signer_sign", SLOT)                                 \
    OPERATION(scheme "_verify", SLOT)                                      \
    OPERATION(scheme "_sign_batch", SLOT##_BATCH)                          \
    OPERATION(scheme "_signer_sign_batch", SLOT##_BATCH)                   \
    OPERATION(scheme "_verify_batch", SLOT)

#define HC_FIELD_OPERATIONS(OPERATION, field, SLOT)                        \
    OPERATION("field_" field "_mul", SLOT)                                 \
    OPERATION("field_" field "_mul_batch", SLOT##_BATCH)

#define HC_MAP_OPERATIONS(OPERATION)                                       \
    HC_EDDSA_OPERATIONS(OPERATION, "ed448", ED448)                         \
    OPERATION("ed448ph_sign", ED448)                                       \
    OPERATION("ed448ph_verify", ED448)                                     \
    HC_EDDSA_OPERATIONS(OPERATION, "ed521", ED521)                         \
    OPERATION("p521_sign_digest", P521)                                    \
    OPERATION("p521_sign_digest_hedged", P521)                             \
    OPERATION("p521_sign_digest_batch", P521_BATCH)                        \
    OPERATION("p521_verify_digest", P521)                                  \
    OPERATION("decaf448_scalarmult", ED448)                                \
    OPERATION("decaf448_scalarmult_base", ED448)                           \
    OPERATION("decaf448_multi_scalarmult", ED448)                          \
    OPERATION("decaf448_encode", MAPS448)                                  \
    OPERATION("decaf448_decode", MAPS448)                                  \
    OPERATION("decaf448_hash_to_group", MAPS448)                           \
    OPERATION("edwards448_hash_to_curve", MAPS448)                         \
    OPERATION("curve448_hash_to_curve", MAPS448)                           \
    OPERATION("p521_hash_to_curve", MAPS521)                               \
    HC_FIELD_OPERATIONS(OPERATION, "p448", FIELD448)                       \
    HC_FIELD_OPERATIONS(OPERATION, "p521", FIELD521)                       \
    HC_FIELD_OPERATIONS(OPERATION, "p25519", FIELD25519)                   \
    OPERATION("sha512", HASH)                                              \
    OPERATION("shake256", HASH)
/* clang-format on */

#endif
