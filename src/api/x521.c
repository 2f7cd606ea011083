#include "highcurve/x521.h"

#include "api/agreement.h"

highcurve_status highcurve_x521_keypair(uint8_t public_key[HIGHCURVE_X521_PUBLIC_KEY_BYTES],
                                        uint8_t secret_key[HIGHCURVE_X521_SECRET_KEY_BYTES]) {
    return hc_agreement_keypair(&hc_x521, public_key, secret_key);
}

highcurve_status
highcurve_x521_public_key(uint8_t public_key[HIGHCURVE_X521_PUBLIC_KEY_BYTES],
                          const uint8_t secret_key[HIGHCURVE_X521_SECRET_KEY_BYTES]) {
    return hc_agreement_public_keys(&hc_x521, public_key, secret_key, 1, NULL);
}

highcurve_status highcurve_x521_shared(uint8_t shared[HIGHCURVE_X521_SHARED_BYTES],
                                       const uint8_t secret_key[HIGHCURVE_X521_SECRET_KEY_BYTES],
                                       const uint8_t peer_key[HIGHCURVE_X521_PUBLIC_KEY_BYTES]) {
    return hc_agreement_shared(&hc_x521, shared, secret_key, peer_key, 1, NULL);
}

highcurve_status highcurve_x521_public_key_batch(uint8_t *public_keys, const uint8_t *secret_keys,
                                                 size_t count, highcurve_status *results) {
    return hc_agreement_public_keys(&hc_x521, public_keys, secret_keys, count, results);
}

highcurve_status highcurve_x521_shared_batch(uint8_t *shared, const uint8_t *secret_keys,
                                             const uint8_t *peer_keys, size_t count,
                                             highcurve_status *results) {
    return hc_agreement_shared(&hc_x521, shared, secret_keys, peer_keys, count, results);
}
