#include "highcurve/bbe251.h"

#include "api/scope.h"
#include "scheme/bbe251.h"

/* One item never goes to a bitsliced unit. */
static size_t stack_for(size_t count) {
    return count > 1 ? HC_STACK_BATCH : HC_STACK_CALL;
}

static highcurve_status agree(uint8_t *out, const uint8_t *secret_keys, const uint8_t *peer_keys,
                              size_t count, highcurve_status *results) {
    const hc_scope scope = hc_scope_enter();
    const highcurve_status status = hc_bbe251_agree(out, secret_keys, peer_keys, count, results);
    hc_scope_leave(scope, stack_for(count));
    return status;
}

highcurve_status highcurve_bbe251_keypair(uint8_t public_key[HIGHCURVE_BBE251_PUBLIC_KEY_BYTES],
                                          uint8_t secret_key[HIGHCURVE_BBE251_SECRET_KEY_BYTES]) {
    const hc_scope scope = hc_scope_enter();
    const highcurve_status status = hc_bbe251_keypair(public_key, secret_key);
    hc_scope_leave(scope, HC_STACK_CALL);
    return status;
}

highcurve_status
highcurve_bbe251_public_key(uint8_t public_key[HIGHCURVE_BBE251_PUBLIC_KEY_BYTES],
                            const uint8_t secret_key[HIGHCURVE_BBE251_SECRET_KEY_BYTES]) {
    return agree(public_key, secret_key, NULL, 1, NULL);
}

highcurve_status
highcurve_bbe251_shared(uint8_t shared[HIGHCURVE_BBE251_SHARED_BYTES],
                        const uint8_t secret_key[HIGHCURVE_BBE251_SECRET_KEY_BYTES],
                        const uint8_t peer_key[HIGHCURVE_BBE251_PUBLIC_KEY_BYTES]) {
    return highcurve_bbe251_shared_batch(shared, secret_key, peer_key, 1, NULL);
}

highcurve_status highcurve_bbe251_public_key_batch(uint8_t *public_keys, const uint8_t *secret_keys,
                                                   size_t count, highcurve_status *results) {
    return agree(public_keys, secret_keys, NULL, count, results);
}

highcurve_status highcurve_bbe251_shared_batch(uint8_t *shared, const uint8_t *secret_keys,
                                               const uint8_t *peer_keys, size_t count,
                                               highcurve_status *results) {
    /* Below here a null peer means the base point, and the "secret" would be the public key. */
    if (peer_keys == NULL && count > 0) {
        for (size_t i = 0; results != NULL && i < count; i++)
            results[i] = HIGHCURVE_BAD_ARGUMENT;
        highcurve_wipe(shared, count * HIGHCURVE_BBE251_SHARED_BYTES);
        return HIGHCURVE_BAD_ARGUMENT;
    }
    return agree(shared, secret_keys, peer_keys, count, results);
}

highcurve_status highcurve_bbe251_scalarmult(uint8_t out[HIGHCURVE_BBE251_POINT_BYTES],
                                             const uint8_t scalar[HIGHCURVE_BBE251_SCALAR_BYTES],
                                             const uint8_t w[HIGHCURVE_BBE251_POINT_BYTES]) {
    return highcurve_bbe251_scalarmult_batch(out, scalar, w, 1);
}

highcurve_status highcurve_bbe251_scalarmult_batch(uint8_t *out, const uint8_t *scalars,
                                                   const uint8_t *ws, size_t count) {
    if (ws == NULL && count > 0) {
        highcurve_wipe(out, count * HIGHCURVE_BBE251_POINT_BYTES);
        return HIGHCURVE_BAD_ARGUMENT;
    }
    const hc_scope scope = hc_scope_enter();
    hc_bbe251_scalarmult(out, scalars, ws, count);
    hc_scope_leave(scope, stack_for(count));
    return HIGHCURVE_OK;
}
