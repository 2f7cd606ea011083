#include "policy.h"

#include <highcurve/backend.h>

#include <stdio.h>
#include <string.h>

/* How highcurve's code for an operation stands on this CPU, from worst to best. */
enum level {
    OUTCLASSED, /* OpenSSL has a wider multiplier, or instructions for these very curves */
    SCALAR,
    VECTOR
};

static const struct {
    const char *name;
    const char *function; /* as highcurve_backend_for names it */
    enum level needs;     /* to beat OpenSSL */
} operations[OPERATION_COUNT] = {
    [X448_KEYPAIR] = {"x448_public_key", "x448_public_key", SCALAR},
    [X448_SHARED] = {"x448_shared", "x448_shared", SCALAR},
    [X25519_KEYPAIR] = {"x25519_public_key", "x25519_public_key", SCALAR},
    [X25519_SHARED] = {"x25519_shared", "x25519_shared", VECTOR},
    [ED448_KEYPAIR] = {"ed448_public_key", "ed448_public_key", SCALAR},
    [ED448_SIGN] = {"ed448_sign", "ed448_sign", SCALAR},
    [ED448_VERIFY] = {"ed448_verify", "ed448_verify", SCALAR},
    [P521_KEYPAIR] = {"p521_public_key", "p521_public_key", SCALAR},
    [P521_SHARED] = {"p521_shared", "p521_shared", SCALAR},
    [P521_SIGN] = {"p521_sign", "p521_sign_digest", SCALAR},
    [P521_VERIFY] = {"p521_verify", "p521_verify_digest", SCALAR},
};

static bool taken[OPERATION_COUNT];
static char summary[OPERATION_COUNT * 24];

static enum level level_of(const char *backend) {
#ifdef __s390x__
    (void)backend;
    return OUTCLASSED;
#else
    const bool is_64_bit = sizeof(void *) == 8;
    if (backend == NULL || (is_64_bit && strcmp(backend, "generic32") == 0)) {
        return OUTCLASSED;
    }
    /* NEON multiplies 32-bit words, and is sure of a lead only where OpenSSL does too. */
    return strcmp(backend, "avx2") == 0 || (!is_64_bit && strcmp(backend, "neon") == 0) ? VECTOR
                                                                                        : SCALAR;
#endif
}

void hc_policy_decide(void) {
    size_t length = 0;
    for (enum operation operation = 0; operation < OPERATION_COUNT; operation++) {
        const char *backend = highcurve_backend_for(operations[operation].function);
        taken[operation] = level_of(backend) >= operations[operation].needs;
        if (taken[operation]) {
            length += (size_t)snprintf(summary + length, sizeof summary - length, "%s ",
                                       operations[operation].name);
        }
    }
}

bool hc_takes_over(enum operation operation) {
    return taken[operation];
}

const char *hc_operation_name(enum operation operation) {
    return operations[operation].name;
}

const char *hc_policy_summary(void) {
    return summary;
}
