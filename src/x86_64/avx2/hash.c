/* The hashes, with the andn and rorx instructions of every CPU that runs this backend. */
#include "hash/unit.h"

const hc_hash_ops hc_avx2_hash = HASH_OPS;
