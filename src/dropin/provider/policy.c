#include "policy.h"

#include <highcurve/backend.h>

#include <stdio.h>
#include <string.h>

/* The least that highcurve must be running to beat OpenSSL at an operation. */
enum level { PORTABLE, TUNED, NEVER };

static const struct {
    const char *name;
    const char *core; /* as highcurve_backend_for names the operation that takes the time */
    enum level needs;
} operations[OPERATION_COUNT] = {
    [X448_KEYPAIR] = {"x448_public_key", "x448_public_key", PORTABLE},
    [X448_SHARED] = {"x448_shared", "x448_shared", PORTABLE},
    [X25519_KEYPAIR] = {"x25519_public_key", "x25519_public_key", TUNED},
    [X25519_SHARED] = {"x25519_shared", "x25519_shared", TUNED},
    [ED448_KEYPAIR] = {"ed448_public_key", "x448_public_key", PORTABLE},
    [ED448_SIGN] = {"ed448_sign", "x448_public_key", PORTABLE},
    [ED448_VERIFY] = {"ed448_verify", "x448_shared", PORTABLE},
    [P521_KEYPAIR] = {"p521_public_key", "p521_public_key", PORTABLE},
    [P521_SHARED] = {"p521_shared", "p521_shared", TUNED},
    [P521_SIGN] = {"p521_sign", "p521_public_key", PORTABLE},
    [P521_VERIFY] = {"p521_verify", "p521_shared", PORTABLE},
};

static bool taken[OPERATION_COUNT];
static char summary[OPERATION_COUNT * 24];

static bool is_faster(enum operation operation) {
    const char *backend = highcurve_backend_for(operations[operation].core);
    if (backend == NULL) {
        return false;
    }
    const enum level level = strncmp(backend, "generic", strlen("generic")) == 0 ? PORTABLE : TUNED;
    return level >= operations[operation].needs;
}

void hc_policy_decide(void) {
    size_t length = 0;
    for (enum operation operation = 0; operation < OPERATION_COUNT; operation++) {
        taken[operation] = is_faster(operation);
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
