/* What the public functions of every prime-field key agreement do. */
#ifndef HC_API_AGREEMENT_H
#define HC_API_AGREEMENT_H

#include "scheme/agreement.h"

highcurve_status hc_agreement_keypair(const hc_agreement *scheme, uint8_t *public_key,
                                      uint8_t *secret_key);

highcurve_status hc_agreement_public_keys(const hc_agreement *scheme, uint8_t *public_keys,
                                          const uint8_t *secret_keys, size_t count,
                                          highcurve_status *results);

highcurve_status hc_agreement_shared(const hc_agreement *scheme, uint8_t *shared,
                                     const uint8_t *secret_keys, const uint8_t *peer_keys,
                                     size_t count, highcurve_status *results);

#endif
