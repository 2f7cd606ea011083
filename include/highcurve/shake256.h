/* SHAKE256 (FIPS 202), with output of any length. None of these calls can fail. */
#ifndef HIGHCURVE_SHAKE256_H
#define HIGHCURVE_SHAKE256_H

#include "status.h"

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct highcurve_shake256_state {
    uint64_t opaque[32];
} highcurve_shake256_state;

HIGHCURVE_API void highcurve_shake256(uint8_t *output, size_t output_length, const uint8_t *message,
                                      size_t length);

/* The same in pieces: init, any number of updates, and final, which wipes the state. */
HIGHCURVE_API void highcurve_shake256_init(highcurve_shake256_state *state);
HIGHCURVE_API void highcurve_shake256_update(highcurve_shake256_state *state,
                                             const uint8_t *message, size_t length);
HIGHCURVE_API void highcurve_shake256_final(uint8_t *output, size_t output_length,
                                            highcurve_shake256_state *state);

#ifdef __cplusplus
}
#endif

#endif
