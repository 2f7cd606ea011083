/* Key agreement on the binary Edwards curve of Bernstein, "Batch binary Edwards".
 *
 * No standard covers this curve, and it gives about 124 bits of security. A point is its
 * coordinate w = x + y. Scalars and points are 251 bits, little-endian: the top five bits of an
 * input's last byte are ignored, and those of an output are zero. */
#ifndef HIGHCURVE_BBE251_H
#define HIGHCURVE_BBE251_H

#include "status.h"

#define HIGHCURVE_BBE251_SECRET_KEY_BYTES 32
#define HIGHCURVE_BBE251_PUBLIC_KEY_BYTES 32
#define HIGHCURVE_BBE251_SHARED_BYTES 32
#define HIGHCURVE_BBE251_SCALAR_BYTES 32
#define HIGHCURVE_BBE251_POINT_BYTES 32

#ifdef __cplusplus
extern "C" {
#endif

/* Makes a key pair from the system's randomness, or gives HIGHCURVE_NO_ENTROPY. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_bbe251_keypair(uint8_t public_key[HIGHCURVE_BBE251_PUBLIC_KEY_BYTES],
                         uint8_t secret_key[HIGHCURVE_BBE251_SECRET_KEY_BYTES]);

/* The two low bits of a secret key are cleared inside. A key that is then zero, as an unfilled
 * buffer would be, gives HIGHCURVE_BAD_POINT. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_bbe251_public_key(uint8_t public_key[HIGHCURVE_BBE251_PUBLIC_KEY_BYTES],
                            const uint8_t secret_key[HIGHCURVE_BBE251_SECRET_KEY_BYTES]);

/* An all-zero result, as from a peer key of small order, is HIGHCURVE_BAD_POINT. Pass the result
 * through a key derivation function before using it as a key. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_bbe251_shared(uint8_t shared[HIGHCURVE_BBE251_SHARED_BYTES],
                        const uint8_t secret_key[HIGHCURVE_BBE251_SECRET_KEY_BYTES],
                        const uint8_t peer_key[HIGHCURVE_BBE251_PUBLIC_KEY_BYTES]);

/* The same for `count` packed items. A bad item zeroes its own output alone, and the call returns
 * the first failure. `results`, unless null, gets each item's status. The output is apart from the
 * inputs, or is exactly one of them. Null `peer_keys` are HIGHCURVE_BAD_ARGUMENT. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_bbe251_public_key_batch(
    uint8_t *public_keys, const uint8_t *secret_keys, size_t count, highcurve_status *results);
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_bbe251_shared_batch(uint8_t *shared, const uint8_t *secret_keys, const uint8_t *peer_keys,
                              size_t count, highcurve_status *results);

/* The paper's function, from n and w(P) to w(nP). Every input gives HIGHCURVE_OK. The low bits of n
 * are kept, so a hostile w can learn n mod 4 up to sign: for key agreement use the above. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_bbe251_scalarmult(
    uint8_t out[HIGHCURVE_BBE251_POINT_BYTES], const uint8_t scalar[HIGHCURVE_BBE251_SCALAR_BYTES],
    const uint8_t w[HIGHCURVE_BBE251_POINT_BYTES]);
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_bbe251_scalarmult_batch(
    uint8_t *out, const uint8_t *scalars, const uint8_t *ws, size_t count);

#ifdef __cplusplus
}
#endif

#endif
