/* SHAKE256 (FIPS 202). */
#ifndef HC_HASH_SHAKE256_H
#define HC_HASH_SHAKE256_H

#include <stddef.h>
#include <stdint.h>

/* All zeros is the initial state. */
typedef struct {
    uint64_t lanes[25];
    uint64_t used; /* bytes absorbed into this block: always less than a whole one */
} hc_shake256;

void hc_shake256_update(hc_shake256 *state, const uint8_t *message, size_t length);

/* Leaves the state spent. */
void hc_shake256_final(uint8_t *output, size_t length, hc_shake256 *state);

void hc_shake256_hash(uint8_t *output, size_t output_length, const uint8_t *message, size_t length);

#endif
