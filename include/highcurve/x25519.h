/* X25519 key agreement (RFC 7748). */
#ifndef HIGHCURVE_X25519_H
#define HIGHCURVE_X25519_H

#include "status.h"

#define HIGHCURVE_X25519_SECRET_KEY_BYTES 32
#define HIGHCURVE_X25519_PUBLIC_KEY_BYTES 32
#define HIGHCURVE_X25519_SHARED_BYTES 32

#ifdef __cplusplus
extern "C" {
#endif

/* Makes a key pair from the system's randomness, or gives HIGHCURVE_NO_ENTROPY. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_x25519_keypair(uint8_t public_key[HIGHCURVE_X25519_PUBLIC_KEY_BYTES],
                         uint8_t secret_key[HIGHCURVE_X25519_SECRET_KEY_BYTES]);

/* Any bytes are a secret key: they are clamped inside. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_x25519_public_key(uint8_t public_key[HIGHCURVE_X25519_PUBLIC_KEY_BYTES],
                            const uint8_t secret_key[HIGHCURVE_X25519_SECRET_KEY_BYTES]);

/* An all-zero result, as from a peer key of small order, is HIGHCURVE_BAD_POINT. Pass the result
 * through a key derivation function before using it as a key. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_x25519_shared(uint8_t shared[HIGHCURVE_X25519_SHARED_BYTES],
                        const uint8_t secret_key[HIGHCURVE_X25519_SECRET_KEY_BYTES],
                        const uint8_t peer_key[HIGHCURVE_X25519_PUBLIC_KEY_BYTES]);

/* The same for `count` packed items. A bad item zeroes its own output alone, and the call returns
 * the first failure. `results`, unless null, gets each item's status. The output is apart from the
 * inputs, or is exactly an input array of the same item size. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_x25519_public_key_batch(
    uint8_t *public_keys, const uint8_t *secret_keys, size_t count, highcurve_status *results);
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_x25519_shared_batch(uint8_t *shared, const uint8_t *secret_keys, const uint8_t *peer_keys,
                              size_t count, highcurve_status *results);

#ifdef __cplusplus
}
#endif

#endif
