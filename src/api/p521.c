#include "highcurve/p521.h"

#include <string.h>

#include "api/agreement.h"
#include "scheme/sec1.h"

highcurve_status highcurve_p521_keypair(uint8_t public_key[HIGHCURVE_P521_PUBLIC_KEY_BYTES],
                                        uint8_t secret_key[HIGHCURVE_P521_SECRET_KEY_BYTES]) {
    return hc_agreement_keypair(&hc_p521, public_key, secret_key);
}

highcurve_status
highcurve_p521_public_key(uint8_t public_key[HIGHCURVE_P521_PUBLIC_KEY_BYTES],
                          const uint8_t secret_key[HIGHCURVE_P521_SECRET_KEY_BYTES]) {
    return hc_agreement_public_keys(&hc_p521, public_key, secret_key, 1, NULL);
}

highcurve_status highcurve_p521_shared(uint8_t shared[HIGHCURVE_P521_SHARED_BYTES],
                                       const uint8_t secret_key[HIGHCURVE_P521_SECRET_KEY_BYTES],
                                       const uint8_t peer_key[HIGHCURVE_P521_PUBLIC_KEY_BYTES]) {
    return hc_agreement_shared(&hc_p521, shared, secret_key, peer_key, 1, NULL);
}

highcurve_status highcurve_p521_public_key_batch(uint8_t *public_keys, const uint8_t *secret_keys,
                                                 size_t count, highcurve_status *results) {
    return hc_agreement_public_keys(&hc_p521, public_keys, secret_keys, count, results);
}

highcurve_status highcurve_p521_shared_batch(uint8_t *shared, const uint8_t *secret_keys,
                                             const uint8_t *peer_keys, size_t count,
                                             highcurve_status *results) {
    return hc_agreement_shared(&hc_p521, shared, secret_keys, peer_keys, count, results);
}

highcurve_status
highcurve_p521_scalarmult(uint8_t product[HIGHCURVE_P521_PUBLIC_KEY_BYTES],
                          const uint8_t secret_key[HIGHCURVE_P521_SECRET_KEY_BYTES],
                          const uint8_t point[HIGHCURVE_P521_PUBLIC_KEY_BYTES]) {
    return hc_agreement_shared(&hc_p521_whole, product, secret_key, point, 1, NULL);
}

highcurve_status
highcurve_p521_decode_public_key(uint8_t public_key[HIGHCURVE_P521_PUBLIC_KEY_BYTES],
                                 const uint8_t *encoded, size_t length) {
    hc_affine point;
    highcurve_status status = HIGHCURVE_BAD_LENGTH;
    if (length == HC_SEC1_POINT_BYTES)
        status = hc_sec1_decode_point(&point, encoded, hc_dispatch_now()) ? HIGHCURVE_OK
                                                                          : HIGHCURVE_BAD_POINT;
    else if (length == HC_SEC1_COMPRESSED_BYTES)
        status = hc_sec1_decode_compressed(&point, encoded, hc_dispatch_now())
                     ? HIGHCURVE_OK
                     : HIGHCURVE_BAD_POINT;

    if (status == HIGHCURVE_OK)
        hc_sec1_encode_point(public_key, &point);
    else
        memset(public_key, 0, HIGHCURVE_P521_PUBLIC_KEY_BYTES);
    return status;
}

highcurve_status
highcurve_p521_compress_public_key(uint8_t compressed[HIGHCURVE_P521_COMPRESSED_BYTES],
                                   const uint8_t public_key[HIGHCURVE_P521_PUBLIC_KEY_BYTES]) {
    hc_affine point;
    if (!hc_sec1_decode_point(&point, public_key, hc_dispatch_now())) {
        memset(compressed, 0, HIGHCURVE_P521_COMPRESSED_BYTES);
        return HIGHCURVE_BAD_POINT;
    }
    hc_sec1_encode_compressed(compressed, &point);
    return HIGHCURVE_OK;
}
