/* ECDH on P-521 (SEC 1). Items that fail their checks are left out of the arithmetic. */
#include <string.h>

#include "scheme/agreement.h"
#include "scheme/sec1.h"

enum { NUMBER = HC_SEC1_NUMBER_BYTES, POINT = HC_SEC1_POINT_BYTES };

/* Spreads the points over the items that succeeded, whole or as x alone according to `size`. */
static void encode_all(uint8_t *out, size_t size, const hc_affine *points,
                       const highcurve_status *results, size_t count) {
    for (size_t i = 0; i < count; i++, out += size) {
        if (results[i] != HIGHCURVE_OK)
            memset(out, 0, size);
        else if (size == POINT)
            hc_sec1_encode_point(out, points++);
        else
            hc_element_encode_be(out, &points++->x, &hc_prime_521);
    }
}

static void ecdh_public_keys(const hc_agreement *scheme, hc_dispatch dispatch,
                             highcurve_status *results, uint8_t *public_keys,
                             const uint8_t *secret_keys, size_t count) {
    (void)scheme;
    hc_scalar k[HC_GROUP];
    hc_affine points[HC_GROUP];
    size_t valid = 0;
    for (size_t i = 0; i < count; i++) {
        results[i] = hc_sec1_decode_secret(&k[valid], secret_keys + i * NUMBER)
                         ? HIGHCURVE_OK
                         : HIGHCURVE_BAD_SCALAR;
        valid += results[i] == HIGHCURVE_OK;
    }

    const hc_weierstrass_ops *ops = hc_unit_for_count(dispatch, HC_SLOT_P521, valid);
    if (valid > 0)
        ops->base(points, k, valid);

    encode_all(public_keys, POINT, points, results, count);
}

static void ecdh_shared(const hc_agreement *scheme, hc_dispatch dispatch, highcurve_status *results,
                        uint8_t *shared, const uint8_t *secret_keys, const uint8_t *peer_keys,
                        size_t count) {
    hc_scalar k[HC_GROUP];
    hc_affine points[HC_GROUP];
    size_t valid = 0;
    for (size_t i = 0; i < count; i++) {
        if (!hc_sec1_decode_secret(&k[valid], secret_keys + i * NUMBER))
            results[i] = HIGHCURVE_BAD_SCALAR;
        else if (!hc_sec1_decode_point(&points[valid], peer_keys + i * POINT, dispatch))
            results[i] = HIGHCURVE_BAD_POINT;
        else
            results[i] = HIGHCURVE_OK;
        valid += results[i] == HIGHCURVE_OK;
    }

    const hc_weierstrass_ops *ops = hc_unit_for_count(dispatch, HC_SLOT_P521, valid);
    if (valid > 0)
        ops->multiply(points, k, valid);

    encode_all(shared, scheme->shared_bytes, points, results, count);
}

const hc_agreement hc_p521 = {NUMBER, POINT, NUMBER, 0x01, ecdh_public_keys, ecdh_shared, NULL};
const hc_agreement hc_p521_whole = {NUMBER,           POINT,       POINT, 0x01,
                                    ecdh_public_keys, ecdh_shared, NULL};
