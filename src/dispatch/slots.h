/* The columns of the dispatch table. A slot is a job that each backend may fill with a unit, and
 * each public operation is reported under the slot that does most of its work. A batch slot
 * follows its single one, and the portable backends fill every slot. */
#ifndef HC_DISPATCH_SLOTS_H
#define HC_DISPATCH_SLOTS_H

#include "dispatch/ops.h"
#include "dispatch/ops_binary.h"
#include "dispatch/ops_fields.h"
#include "dispatch/ops_hash.h"
#include "dispatch/ops_maps.h"

/* clang-format off */
#define HC_SLOTS(SLOT)                                                     \
    SLOT(X448, hc_montgomery_ops)   SLOT(X448_BATCH, hc_montgomery_ops)    \
    SLOT(X521, hc_montgomery_ops)   SLOT(X521_BATCH, hc_montgomery_ops)    \
    SLOT(X25519, hc_montgomery_ops) SLOT(X25519_BATCH, hc_montgomery_ops)  \
    SLOT(ED448, hc_edwards_ops)     SLOT(ED448_BATCH, hc_edwards_ops)      \
    SLOT(ED521, hc_edwards_ops)     SLOT(ED521_BATCH, hc_edwards_ops)      \
    SLOT(ED25519, hc_edwards_ops)   SLOT(ED25519_BATCH, hc_edwards_ops)    \
    SLOT(P521, hc_weierstrass_ops)  SLOT(P521_BATCH, hc_weierstrass_ops)   \
    SLOT(HASH, hc_hash_ops)                                                \
    SLOT(MAPS448, hc_maps448_ops)  SLOT(MAPS521, hc_maps521_ops)           \
    SLOT(FIELD448, hc_field_ops)   SLOT(FIELD448_BATCH, hc_field_ops)      \
    SLOT(FIELD521, hc_field_ops)   SLOT(FIELD521_BATCH, hc_field_ops)      \
    SLOT(FIELD25519, hc_field_ops) SLOT(FIELD25519_BATCH, hc_field_ops)    \
    SLOT(BBE251, hc_bbe251_ops) SLOT(BBE251_BATCH, hc_bbe251_ops)          \
    SLOT(GF251, hc_gf251_ops)   SLOT(GF251_BATCH, hc_gf251_ops)

#define HC_AGREEMENT_OPERATIONS(OPERATION, curve, BASE, SHARED)            \
    OPERATION(curve "_public_key", BASE)                                   \
    OPERATION(curve "_shared", SHARED)                                     \
    OPERATION(curve "_public_key_batch", BASE##_BATCH)                     \
    OPERATION(curve "_shared_batch", SHARED##_BATCH)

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

#define HC_OPERATIONS(OPERATION)                                           \
    HC_AGREEMENT_OPERATIONS(OPERATION, "x448", ED448, X448)                \
    HC_AGREEMENT_OPERATIONS(OPERATION, "p521", P521, P521)                 \
    HC_AGREEMENT_OPERATIONS(OPERATION, "x521", ED521, X521)                \
    HC_AGREEMENT_OPERATIONS(OPERATION, "x25519", ED25519, X25519)          \
    OPERATION("p521_decode_public_key", P521)                              \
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
    OPERATION("shake256", HASH)                                            \
    HC_AGREEMENT_OPERATIONS(OPERATION, "bbe251", BBE251, BBE251)           \
    OPERATION("bbe251_scalarmult", BBE251)                                 \
    OPERATION("bbe251_scalarmult_batch", BBE251_BATCH)                     \
    OPERATION("field_gf251_mul", GF251)                                    \
    OPERATION("field_gf251_mul_batch", GF251_BATCH)

typedef enum {
#define SLOT(name, type) HC_SLOT_##name,
    HC_SLOTS(SLOT)
#undef SLOT
    HC_SLOT_COUNT
} hc_slot;
/* clang-format on */

#endif
