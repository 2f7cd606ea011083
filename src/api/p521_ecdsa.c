#include "highcurve/p521_ecdsa.h"

#include "api/scoped.h"
#include "scheme/ecdsa.h"

enum { SIGNATURE = HIGHCURVE_P521_SIGNATURE_BYTES };

highcurve_status highcurve_p521_sign_digest(uint8_t signature[SIGNATURE],
                                            const uint8_t secret_key[66], const uint8_t *digest,
                                            size_t length) {
    HC_RETURN_SCOPED(HC_STACK_CALL, hc_ecdsa_sign(signature, secret_key, digest, length, false));
}

highcurve_status highcurve_p521_sign_digest_hedged(uint8_t signature[SIGNATURE],
                                                   const uint8_t secret_key[66],
                                                   const uint8_t *digest, size_t length) {
    HC_RETURN_SCOPED(HC_STACK_CALL, hc_ecdsa_sign(signature, secret_key, digest, length, true));
}

highcurve_status highcurve_p521_sign_digest_batch(uint8_t *signatures, const uint8_t *secret_keys,
                                                  const uint8_t *digests, size_t length,
                                                  size_t count, highcurve_status *results) {
    HC_RETURN_SCOPED(HC_STACK_BATCH,
                     hc_ecdsa_sign_batch(signatures, secret_keys, digests, length, count, results));
}

highcurve_status highcurve_p521_verify_digest(const uint8_t signature[SIGNATURE],
                                              const uint8_t public_key[133], const uint8_t *digest,
                                              size_t length) {
    return hc_ecdsa_verify(signature, public_key, digest, length);
}
