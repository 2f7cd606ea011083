/* SHA-2 (FIPS 180-4) and HMAC (RFC 2104). A function is named by the bytes in its digest. */
#ifndef HC_HASH_SHA2_H
#define HC_HASH_SHA2_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HC_SHA2_MAX_DIGEST = 64, HC_SHA2_MAX_BLOCK = 128 };

typedef struct {
    uint64_t chain[8];
    uint64_t total; /* bytes so far */
    uint64_t digest_bytes;
    uint8_t block[HC_SHA2_MAX_BLOCK];
} hc_sha2;

static inline bool hc_sha2_exists(size_t digest_bytes) {
    return digest_bytes == 28 || digest_bytes == 32 || digest_bytes == 48 || digest_bytes == 64;
}

void hc_sha2_init(hc_sha2 *state, size_t digest_bytes);
void hc_sha2_update(hc_sha2 *state, const uint8_t *message, size_t length);
/* Leaves the state spent. */
void hc_sha2_final(uint8_t *digest, hc_sha2 *state);

/* A key, with both of its padded blocks hashed ahead. */
typedef struct {
    hc_sha2 inner, outer;
} hc_hmac;

/* The key is as long as a digest. */
void hc_hmac_init(hc_hmac *hmac, const uint8_t *key, size_t digest_bytes);
/* The same for a key of zeros, which for SHA-512 is hashed already. */
void hc_hmac_init_zero(hc_hmac *hmac, size_t digest_bytes);
/* The tag may overlap the message. */
void hc_hmac_tag(uint8_t *tag, const hc_hmac *hmac, const uint8_t *message, size_t length);

#endif
