/* What the units for hashing export. */
#ifndef HC_DISPATCH_OPS_HASH_H
#define HC_DISPATCH_OPS_HASH_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    void (*keccak)(uint64_t lanes[25]);
    void (*sha256)(uint64_t chain[8], const uint8_t *blocks, size_t count);
    void (*sha512)(uint64_t chain[8], const uint8_t *blocks, size_t count);
} hc_hash_ops;

#endif
