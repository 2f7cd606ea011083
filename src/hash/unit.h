/* A unit for HC_SLOT_HASH: the portable code, compiled for a backend's instruction set. */
#ifndef HC_HASH_UNIT_H
#define HC_HASH_UNIT_H

#include "dispatch/ops_hash.h"
#include "hash/keccak.h"
#include "hash/sha2_rounds.h"

#define HASH_OPS                                                                                   \
    { keccak_permute, sha256_compress, sha512_compress }

#endif
