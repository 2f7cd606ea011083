/* Which operations the provider takes over on this CPU. */
#ifndef HC_PROVIDER_POLICY_H
#define HC_PROVIDER_POLICY_H

#include <stdbool.h>

enum operation {
    X448_KEYPAIR,
    X448_SHARED,
    X25519_KEYPAIR,
    X25519_SHARED,
    ED448_KEYPAIR,
    ED448_SIGN,
    ED448_VERIFY,
    P521_KEYPAIR,
    P521_SHARED,
    P521_SIGN,
    P521_VERIFY,
    OPERATION_COUNT
};

/* Decides, once, before any of the rest is called. */
void hc_policy_decide(void);

bool hc_takes_over(enum operation operation);

/* As in a trace: "x448_shared". */
const char *hc_operation_name(enum operation operation);

/* The names of the operations taken over, each followed by a space. */
const char *hc_policy_summary(void);

#endif
