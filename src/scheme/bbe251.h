/* BBE251 on packed arrays of any count. The output is apart from the inputs or is exactly one of
 * them; a single item's may overlap them in any way. */
#ifndef HC_SCHEME_BBE251_H
#define HC_SCHEME_BBE251_H

#include "highcurve/status.h"

/* The paper's function. */
void hc_bbe251_scalarmult(uint8_t *out, const uint8_t *scalars, const uint8_t *ws, size_t count);

/* Key agreement; with no `peer_keys`, public keys. `results` may be null. */
highcurve_status hc_bbe251_agree(uint8_t *out, const uint8_t *secret_keys, const uint8_t *peer_keys,
                                 size_t count, highcurve_status *results);

highcurve_status hc_bbe251_keypair(uint8_t *public_key, uint8_t *secret_key);

#endif
