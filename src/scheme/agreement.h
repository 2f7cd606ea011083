/* A key agreement, as the public functions see it. */
#ifndef HC_SCHEME_AGREEMENT_H
#define HC_SCHEME_AGREEMENT_H

#include "dispatch/dispatch.h"
#include "highcurve/status.h"

enum { HC_AGREEMENT_MOST_SECRET_BYTES = 66 };

/* Each function does 1 to HC_GROUP packed items and gives a status for each. It reads all its
 * inputs before it writes an output, and zeroes the output of an item that fails. */
typedef struct hc_agreement hc_agreement;
struct hc_agreement {
    size_t secret_bytes, public_bytes, shared_bytes;
    uint8_t first_secret_byte; /* the bits that may be set there in a random key */
    void (*public_keys)(const hc_agreement *scheme, hc_dispatch dispatch, highcurve_status *results,
                        uint8_t *public_keys, const uint8_t *secret_keys, size_t count);
    void (*shared)(const hc_agreement *scheme, hc_dispatch dispatch, highcurve_status *results,
                   uint8_t *shared, const uint8_t *secret_keys, const uint8_t *peer_keys,
                   size_t count);
    const void *curve; /* for those functions */
};

extern const hc_agreement hc_x448, hc_x521, hc_x25519; /* xdh.c */
extern const hc_agreement hc_p521, hc_p521_whole;      /* ecdh.c; the latter shares y too */

#endif
