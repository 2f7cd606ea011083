/* nettle's functions on byte arrays. They report no error: a point of small order gives zeros. */
#include "common/trace.h"

#include <highcurve/ed448.h>
#include <highcurve/x25519.h>
#include <highcurve/x448.h>

#include <nettle/curve25519.h>
#include <nettle/curve448.h>
#include <nettle/eddsa.h>

void curve448_mul(uint8_t *q, const uint8_t *n, const uint8_t *p) {
    hc_completed("x448_shared", highcurve_x448_shared(q, n, p));
}

void curve448_mul_g(uint8_t *q, const uint8_t *n) {
    hc_completed("x448_public_key", highcurve_x448_public_key(q, n));
}

void curve25519_mul(uint8_t *q, const uint8_t *n, const uint8_t *p) {
    hc_completed("x25519_shared", highcurve_x25519_shared(q, n, p));
}

void curve25519_mul_g(uint8_t *q, const uint8_t *n) {
    hc_completed("x25519_public_key", highcurve_x25519_public_key(q, n));
}

void ed448_shake256_public_key(uint8_t *pub, const uint8_t *priv) {
    hc_completed("ed448_public_key", highcurve_ed448_public_key(pub, priv));
}

/* The caller's public key is not used: signing with a wrong one would give the secret away. */
void ed448_shake256_sign(const uint8_t *pub, const uint8_t *priv, size_t length, const uint8_t *msg,
                         uint8_t *signature) {
    (void)pub;
    hc_completed("ed448_sign", highcurve_ed448_sign(signature, priv, msg, length, NULL, 0));
}

int ed448_shake256_verify(const uint8_t *pub, size_t length, const uint8_t *msg,
                          const uint8_t *signature) {
    return hc_completed("ed448_verify",
                        highcurve_ed448_verify(signature, pub, msg, length, NULL, 0));
}
