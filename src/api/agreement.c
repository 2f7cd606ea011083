#include "api/agreement.h"

#include <string.h>

#include "api/scoped.h"
#include "base/compiler.h"
#include "base/secret.h"
#include "scheme/outcome.h"

/* A random key is unusable with probability below 2^-260, so one that is shows a broken source. */
HC_NOINLINE static highcurve_status make_keypair(const hc_agreement *scheme, uint8_t *public_key,
                                                 uint8_t *secret_key) {
    uint8_t secret[HC_AGREEMENT_MOST_SECRET_BYTES];
    highcurve_status status = HIGHCURVE_NO_ENTROPY;
    if (hc_random(secret, scheme->secret_bytes)) {
        secret[0] &= scheme->first_secret_byte;
        scheme->public_keys(scheme, hc_dispatch_now(), &status, public_key, secret, 1);
    }
    if (status != HIGHCURVE_OK) {
        memset(public_key, 0, scheme->public_bytes);
        memset(secret_key, 0, scheme->secret_bytes);
        return HIGHCURVE_NO_ENTROPY;
    }
    memcpy(secret_key, secret, scheme->secret_bytes);
    return HIGHCURVE_OK;
}

highcurve_status hc_agreement_keypair(const hc_agreement *scheme, uint8_t *public_key,
                                      uint8_t *secret_key) {
    HC_RETURN_SCOPED(HC_STACK_CALL, make_keypair(scheme, public_key, secret_key));
}

typedef enum { PUBLIC_KEYS, SHARED } job;

/* Works through the items a group at a time, and gives the first failure. */
static highcurve_status run(const hc_agreement *scheme, job which, uint8_t *out,
                            const uint8_t *secret_keys, const uint8_t *peer_keys, size_t count,
                            highcurve_status *results) {
    const hc_scope scope = hc_scope_enter();
    const hc_dispatch dispatch = hc_dispatch_now();
    hc_outcome outcome = {results, HIGHCURVE_OK};
    for (size_t done = 0, size = 0; done < count; done += size) {
        size = hc_group_size(count - done);
        const uint8_t *secrets = secret_keys + done * scheme->secret_bytes;
        highcurve_status group[HC_GROUP];
        if (which == PUBLIC_KEYS)
            scheme->public_keys(scheme, dispatch, group, out + done * scheme->public_bytes, secrets,
                                size);
        else
            scheme->shared(scheme, dispatch, group, out + done * scheme->shared_bytes, secrets,
                           peer_keys + done * scheme->public_bytes, size);

        for (size_t i = 0; i < size; i++)
            hc_outcome_add(&outcome, group[i]);
    }
    hc_scope_leave(scope, count > 1 ? HC_STACK_BATCH : HC_STACK_CALL);
    return outcome.first_failure;
}

highcurve_status hc_agreement_public_keys(const hc_agreement *scheme, uint8_t *public_keys,
                                          const uint8_t *secret_keys, size_t count,
                                          highcurve_status *results) {
    return run(scheme, PUBLIC_KEYS, public_keys, secret_keys, NULL, count, results);
}

highcurve_status hc_agreement_shared(const hc_agreement *scheme, uint8_t *shared,
                                     const uint8_t *secret_keys, const uint8_t *peer_keys,
                                     size_t count, highcurve_status *results) {
    return run(scheme, SHARED, shared, secret_keys, peer_keys, count, results);
}
