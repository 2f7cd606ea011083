/* The public field API's arithmetic. */
#include "x86_64/avx2/p25519_lanes.h"

#include "field/arrays.h"

const hc_field_ops hc_field25519_avx2 = FIELD_OPS;
