/* The columns of the dispatch table. A slot is a job that each backend may fill with a unit, and
 * each public operation is reported under the slot that does most of its work. */
#ifndef HC_DISPATCH_SLOTS_H
#define HC_DISPATCH_SLOTS_H

#include "dispatch/ops.h"
#include "dispatch/ops_binary.h"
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
    HC_MAP_SLOTS(SLOT)                                                     \
    HC_BINARY_SLOTS(SLOT)

#define HC_AGREEMENT_OPERATIONS(OPERATION, curve, BASE, SHARED)            \
    OPERATION(curve "_public_key", BASE)                                   \
    OPERATION(curve "_shared", SHARED)                                     \
    OPERATION(curve "_public_key_batch", BASE##_BATCH)                     \
    OPERATION(curve "_shared_batch", SHARED##_BATCH)

#define HC_OPERATIONS(OPERATION)                                           \
    HC_AGREEMENT_OPERATIONS(OPERATION, "x448", ED448, X448)                \
    HC_AGREEMENT_OPERATIONS(OPERATION, "p521", P521, P521)                 \
    HC_AGREEMENT_OPERATIONS(OPERATION, "x521", ED521, X521)                \
    HC_AGREEMENT_OPERATIONS(OPERATION, "x25519", ED25519, X25519)          \
    HC_MAP_OPERATIONS(OPERATION)                                           \
    HC_BINARY_OPERATIONS(OPERATION)

typedef enum {
#define SLOT(name, type) HC_SLOT_##name,
    HC_SLOTS(SLOT)
#undef SLOT
    HC_SLOT_COUNT
} hc_slot;
/* clang-format on */

#endif
