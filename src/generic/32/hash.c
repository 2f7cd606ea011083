/* The hashes in portable C, for both generic backends. */
#include "hash/unit.h"

const hc_hash_ops hc_generic_hash = HASH_OPS;
