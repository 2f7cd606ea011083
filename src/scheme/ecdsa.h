/* ECDSA on P-521. The public header states what each call does. */
#ifndef HC_SCHEME_ECDSA_H
#define HC_SCHEME_ECDSA_H

#include <stdbool.h>

#include "highcurve/status.h"

highcurve_status hc_ecdsa_sign(uint8_t *signature, const uint8_t *secret_key, const uint8_t *digest,
                               size_t length, bool hedged);
highcurve_status hc_ecdsa_sign_batch(uint8_t *signatures, const uint8_t *secret_keys,
                                     const uint8_t *digests, size_t length, size_t count,
                                     highcurve_status *results);
highcurve_status hc_ecdsa_verify(const uint8_t *signature, const uint8_t *public_key,
                                 const uint8_t *digest, size_t length);

#endif
