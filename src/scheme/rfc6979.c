#include "scheme/rfc6979.h"

#include <string.h>

#include "base/secret.h"

enum { BYTES = 66, SPARE_BITS = 8 * BYTES - 521, MAX_SEED = 2 * BYTES + HC_RFC6979_EXTRA_BYTES };

static void step(hc_rfc6979 *state) {
    hc_hmac_tag(state->v, &state->key, state->v, state->length);
}

/* K = HMAC_K(V || separator || seed), and then V = HMAC_K(V). */
static void rekey(hc_rfc6979 *state, uint8_t separator, const uint8_t *seed, size_t seed_length) {
    uint8_t buffer[HC_SHA2_MAX_DIGEST + 1 + MAX_SEED];
    memcpy(buffer, state->v, state->length);
    buffer[state->length] = separator;
    if (seed_length > 0)
        memcpy(buffer + state->length + 1, seed, seed_length);
    hc_hmac_tag(buffer, &state->key, buffer, state->length + 1 + seed_length);
    hc_hmac_init(&state->key, buffer, state->length);
    step(state);
}

void hc_rfc6979_init(hc_rfc6979 *state, const uint8_t secret_key[66], const uint8_t *digest,
                     size_t length, const uint8_t *extra) {
    /* A digest is shorter than the order, so bits2octets only pads it. */
    uint8_t seed[MAX_SEED] = {0};
    memcpy(seed, secret_key, BYTES);
    memcpy(seed + 2 * BYTES - length, digest, length);
    if (extra != NULL)
        memcpy(seed + 2 * BYTES, extra, HC_RFC6979_EXTRA_BYTES);

    state->length = length;
    state->started = false;
    memset(state->v, 1, sizeof state->v);
    hc_hmac_init_zero(&state->key, length);
    for (uint8_t separator = 0; separator < 2; separator++)
        rekey(state, separator, seed, extra != NULL ? MAX_SEED : 2 * BYTES);
}

void hc_rfc6979_next(hc_scalar *nonce, hc_rfc6979 *state) {
    uint64_t in_range;
    do {
        if (state->started)
            rekey(state, 0, NULL, 0);
        state->started = true;

        uint8_t stream[BYTES + HC_SHA2_MAX_DIGEST], leftmost[BYTES];
        for (size_t filled = 0; filled < BYTES; filled += state->length) {
            step(state);
            memcpy(stream + filled, state->v, state->length);
        }
        leftmost[0] = stream[0] >> SPARE_BITS;
        for (int i = 1; i < BYTES; i++)
            leftmost[i] = (uint8_t)((stream[i - 1] << 8 | stream[i]) >> SPARE_BITS);
        in_range = hc_scalar_decode_be(nonce, leftmost, BYTES, &hc_order_p521);
    } while (!hc_declassify_mask(in_range & ~hc_scalar_is_zero(nonce)));
}
