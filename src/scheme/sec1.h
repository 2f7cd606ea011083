/* P-521's keys in the forms of SEC 1. */
#ifndef HC_SCHEME_SEC1_H
#define HC_SCHEME_SEC1_H

#include "dispatch/dispatch.h"

enum {
    HC_SEC1_NUMBER_BYTES = 66,
    HC_SEC1_COMPRESSED_BYTES = 1 + HC_SEC1_NUMBER_BYTES,
    HC_SEC1_POINT_BYTES = 1 + 2 * HC_SEC1_NUMBER_BYTES,
};

/* Whether the key is in 1..n-1, which is then public. */
bool hc_sec1_decode_secret(hc_scalar *k, const uint8_t secret_key[HC_SEC1_NUMBER_BYTES]);

/* Whether the bytes are a point on the curve, in that form. */
bool hc_sec1_decode_point(hc_affine *point, const uint8_t bytes[HC_SEC1_POINT_BYTES],
                          hc_dispatch dispatch);
bool hc_sec1_decode_compressed(hc_affine *point, const uint8_t bytes[HC_SEC1_COMPRESSED_BYTES],
                               hc_dispatch dispatch);

void hc_sec1_encode_point(uint8_t bytes[HC_SEC1_POINT_BYTES], const hc_affine *point);
void hc_sec1_encode_compressed(uint8_t bytes[HC_SEC1_COMPRESSED_BYTES], const hc_affine *point);

#endif
