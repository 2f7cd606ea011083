#include "curves.h"

#include "common/trace.h"

#include <highcurve.h>

#include <string.h>

static void clamp_x448(uint8_t *secret_key) {
    secret_key[0] &= 252;
    secret_key[55] |= 128;
}

static void clamp_x25519(uint8_t *secret_key) {
    secret_key[0] &= 248;
    secret_key[31] = (uint8_t)((secret_key[31] & 127) | 64);
}

#define KEYS(c, C, openssl)                                                                        \
    .name = SN_##openssl, .nid = NID_##openssl, .secret_bytes = HIGHCURVE_##C##_SECRET_KEY_BYTES,  \
    .public_bytes = HIGHCURVE_##C##_PUBLIC_KEY_BYTES, .public_key = highcurve_##c##_public_key,    \
    .public_key_trace = #c "_public_key"
#define EXCHANGE(c) .shared = highcurve_##c##_shared, .shared_trace = #c "_shared"
#define NIST(n) KEYS(p##n, P##n, secp##n##r1), EXCHANGE(p##n), .bits = (n)

const struct hc_curve hc_curves[HC_CURVE_COUNT] = {
    [HC_X448] = {KEYS(x448, X448, X448), EXCHANGE(x448), .clamp = clamp_x448},
    [HC_X25519] = {KEYS(x25519, X25519, X25519), EXCHANGE(x25519), .clamp = clamp_x25519},
    [HC_ED448] = {KEYS(ed448, ED448, ED448)},
    [HC_P384] = {NIST(384)},
    [HC_P521] = {NIST(521)},
};

const struct hc_curve *hc_curve_with_nid(int nid) {
    for (size_t i = 0; i < HC_CURVE_COUNT; i++) {
        if (hc_curves[i].nid == nid) {
            return &hc_curves[i];
        }
    }
    return NULL;
}

/* s390x has instructions for these very curves. */
bool hc_is_faster(void) {
#ifdef __s390x__
    return false;
#else
    return true;
#endif
}

/* OpenSSL's X25519 is tuned as well as ours, and only a vector unit beats it, on a core where the
 * library chooses that. NEON multiplies 32-bit words, and is sure of a lead only where OpenSSL does
 * too. */
bool hc_exchange_is_faster(const struct hc_curve *curve) {
    if (curve != &hc_curves[HC_X25519]) {
        return curve->shared != NULL;
    }
    const char *backend = highcurve_backend_for("x25519_shared");
    return strcmp(backend, "avx2") == 0 || strcmp(backend, "fma") == 0 ||
           strcmp(backend, "ifma") == 0 || (sizeof(void *) == 4 && strcmp(backend, "neon") == 0);
}

bool hc_raw_key_generate(hc_libcrypto *lib, OSSL_LIB_CTX *library, const struct hc_curve *curve,
                         uint8_t *public_key, uint8_t *secret_key) {
    if (CALL(CRYPTO_secure_malloc_initialized)()) {
        return false;
    }
    CALL(ERR_set_mark)();
    const bool drawn = CALL(RAND_priv_bytes_ex)(library, secret_key, curve->secret_bytes, 0) > 0;
    CALL(ERR_pop_to_mark)();
    if (drawn && curve->clamp != NULL) {
        curve->clamp(secret_key);
    }
    return drawn &&
           hc_completed(curve->public_key_trace, curve->public_key(public_key, secret_key));
}

bool hc_derive(const struct hc_curve *curve, uint8_t *shared, const uint8_t *secret_key,
               const uint8_t *peer_key) {
    uint8_t result[HC_MAX_SECRET_BYTES];
    const bool done =
        hc_completed(curve->shared_trace, curve->shared(result, secret_key, peer_key));
    if (done) {
        memcpy(shared, result, curve->secret_bytes);
    }
    highcurve_wipe(result, sizeof result);
    return done;
}

bool hc_is_on_curve(const struct hc_curve *curve, const uint8_t *point) {
    uint8_t decoded[HC_MAX_PUBLIC_BYTES];
    return hc_nist(curve)->decode_public_key(decoded, point, curve->public_bytes) == HIGHCURVE_OK;
}
