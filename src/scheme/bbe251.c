#include "scheme/bbe251.h"

#include <string.h>

#include "base/mask.h"
#include "base/secret.h"
#include "dispatch/dispatch.h"

/* The curve's order is 4 times a prime, and its twist's twice a prime. */
enum { COFACTOR_BITS = 2 };

static void multiply(uint8_t *out, const uint8_t *scalars, unsigned cleared, const uint8_t *ws,
                     size_t count) {
    const hc_dispatch dispatch = hc_dispatch_now();
    const hc_bbe251_ops *single = hc_unit(dispatch, HC_SLOT_BBE251);
    const hc_bbe251_ops *batch = count > 1 ? hc_unit(dispatch, HC_SLOT_BBE251_BATCH) : single;
    for (size_t done = 0; done < count;) {
        const size_t left = count - done, offset = done * HC_GF251_BYTES;
        const hc_bbe251_ops *ops = left >= batch->fewest ? batch : single;
        const size_t items = left < ops->most ? left : ops->most;
        ops->multiply(out + offset, scalars + offset, cleared, ws == NULL ? NULL : ws + offset,
                      items);
        done += items;
    }
}

void hc_bbe251_scalarmult(uint8_t *out, const uint8_t *scalars, const uint8_t *ws, size_t count) {
    multiply(out, scalars, 0, ws, count);
}

highcurve_status hc_bbe251_agree(uint8_t *out, const uint8_t *secret_keys, const uint8_t *peer_keys,
                                 size_t count, highcurve_status *results) {
    multiply(out, secret_keys, COFACTOR_BITS, peer_keys, count);

    /* A result fails by being zero, so there is nothing to clear. */
    highcurve_status overall = HIGHCURVE_OK;
    for (size_t i = 0; i < count; i++) {
        uint64_t words[HC_GF251_BYTES / 8];
        memcpy(words, out + i * HC_GF251_BYTES, sizeof words);
        const bool bad = hc_declassify_mask(hc_mask_words_zero(words, HC_COUNT(words)));
        if (bad)
            overall = HIGHCURVE_BAD_POINT;
        if (results != NULL)
            results[i] = bad ? HIGHCURVE_BAD_POINT : HIGHCURVE_OK;
    }
    return overall;
}

highcurve_status hc_bbe251_keypair(uint8_t *public_key, uint8_t *secret_key) {
    /* Only a secret of zero is bad, and a source that gives it is broken. */
    uint8_t secret[HC_GF251_BYTES];
    if (hc_random(secret, sizeof secret) &&
        hc_bbe251_agree(public_key, secret, NULL, 1, NULL) == HIGHCURVE_OK) {
        memcpy(secret_key, secret, sizeof secret);
        return HIGHCURVE_OK;
    }
    hc_wipe(public_key, HC_GF251_BYTES);
    hc_wipe(secret_key, HC_GF251_BYTES);
    return HIGHCURVE_NO_ENTROPY;
}
