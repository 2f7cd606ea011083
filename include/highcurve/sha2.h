/* SHA-224, SHA-256, SHA-384 and SHA-512 (FIPS 180-4).
 *
 * Each comes as one call, and as init, any number of updates, and final. Final wipes the state,
 * which needs init again before another use. None of these calls can fail. */
#ifndef HIGHCURVE_SHA2_H
#define HIGHCURVE_SHA2_H

#include "status.h"

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HIGHCURVE_SHA224_DIGEST_BYTES 28
#define HIGHCURVE_SHA256_DIGEST_BYTES 32
#define HIGHCURVE_SHA384_DIGEST_BYTES 48
#define HIGHCURVE_SHA512_DIGEST_BYTES 64

typedef struct highcurve_sha224_state {
    uint64_t opaque[32];
} highcurve_sha224_state;

HIGHCURVE_API void highcurve_sha224(uint8_t digest[HIGHCURVE_SHA224_DIGEST_BYTES],
                                    const uint8_t *message, size_t length);
HIGHCURVE_API void highcurve_sha224_init(highcurve_sha224_state *state);
HIGHCURVE_API void highcurve_sha224_update(highcurve_sha224_state *state, const uint8_t *message,
                                           size_t length);
HIGHCURVE_API void highcurve_sha224_final(uint8_t digest[HIGHCURVE_SHA224_DIGEST_BYTES],
                                          highcurve_sha224_state *state);

typedef struct highcurve_sha256_state {
    uint64_t opaque[32];
} highcurve_sha256_state;

HIGHCURVE_API void highcurve_sha256(uint8_t digest[HIGHCURVE_SHA256_DIGEST_BYTES],
                                    const uint8_t *message, size_t length);
HIGHCURVE_API void highcurve_sha256_init(highcurve_sha256_state *state);
HIGHCURVE_API void highcurve_sha256_update(highcurve_sha256_state *state, const uint8_t *message,
                                           size_t length);
HIGHCURVE_API void highcurve_sha256_final(uint8_t digest[HIGHCURVE_SHA256_DIGEST_BYTES],
                                          highcurve_sha256_state *state);

typedef struct highcurve_sha384_state {
    uint64_t opaque[32];
} highcurve_sha384_state;

HIGHCURVE_API void highcurve_sha384(uint8_t digest[HIGHCURVE_SHA384_DIGEST_BYTES],
                                    const uint8_t *message, size_t length);
HIGHCURVE_API void highcurve_sha384_init(highcurve_sha384_state *state);
HIGHCURVE_API void highcurve_sha384_update(highcurve_sha384_state *state, const uint8_t *message,
                                           size_t length);
HIGHCURVE_API void highcurve_sha384_final(uint8_t digest[HIGHCURVE_SHA384_DIGEST_BYTES],
                                          highcurve_sha384_state *state);

typedef struct highcurve_sha512_state {
    uint64_t opaque[32];
} highcurve_sha512_state;

HIGHCURVE_API void highcurve_sha512(uint8_t digest[HIGHCURVE_SHA512_DIGEST_BYTES],
                                    const uint8_t *message, size_t length);
HIGHCURVE_API void highcurve_sha512_init(highcurve_sha512_state *state);
HIGHCURVE_API void highcurve_sha512_update(highcurve_sha512_state *state, const uint8_t *message,
                                           size_t length);
HIGHCURVE_API void highcurve_sha512_final(uint8_t digest[HIGHCURVE_SHA512_DIGEST_BYTES],
                                          highcurve_sha512_state *state);

#ifdef __cplusplus
}
#endif

#endif
