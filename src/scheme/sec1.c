#include "scheme/sec1.h"

#include "base/secret.h"

enum { EVEN = 2, ODD = 3, UNCOMPRESSED = 4 };

bool hc_sec1_decode_secret(hc_scalar *k, const uint8_t secret_key[HC_SEC1_NUMBER_BYTES]) {
    const uint64_t reduced =
        hc_scalar_decode_be(k, secret_key, HC_SEC1_NUMBER_BYTES, &hc_order_p521);
    return hc_declassify_mask(reduced & ~hc_scalar_is_zero(k));
}

bool hc_sec1_decode_point(hc_affine *point, const uint8_t bytes[HC_SEC1_POINT_BYTES],
                          hc_dispatch dispatch) {
    const hc_weierstrass_ops *ops = hc_unit(dispatch, HC_SLOT_P521);
    return bytes[0] == UNCOMPRESSED && hc_element_decode_be(&point->x, bytes + 1, &hc_prime_521) &&
           hc_element_decode_be(&point->y, bytes + 1 + HC_SEC1_NUMBER_BYTES, &hc_prime_521) &&
           ops->on_curve(point);
}

bool hc_sec1_decode_compressed(hc_affine *point, const uint8_t bytes[HC_SEC1_COMPRESSED_BYTES],
                               hc_dispatch dispatch) {
    const hc_weierstrass_ops *ops = hc_unit(dispatch, HC_SLOT_P521);
    return (bytes[0] == EVEN || bytes[0] == ODD) &&
           hc_element_decode_be(&point->x, bytes + 1, &hc_prime_521) &&
           ops->decompress(point, bytes[0] == ODD);
}

void hc_sec1_encode_point(uint8_t bytes[HC_SEC1_POINT_BYTES], const hc_affine *point) {
    bytes[0] = UNCOMPRESSED;
    hc_element_encode_be(bytes + 1, &point->x, &hc_prime_521);
    hc_element_encode_be(bytes + 1 + HC_SEC1_NUMBER_BYTES, &point->y, &hc_prime_521);
}

void hc_sec1_encode_compressed(uint8_t bytes[HC_SEC1_COMPRESSED_BYTES], const hc_affine *point) {
    bytes[0] = (uint8_t)(EVEN | (point->y.word[0] & 1));
    hc_element_encode_be(bytes + 1, &point->x, &hc_prime_521);
}
