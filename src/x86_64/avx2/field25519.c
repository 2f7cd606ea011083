/* The public field API's arithmetic. */
#include "x86_64/avx2/p25519_lanes.h"

#include "field/arrays.h"

const hc_field_ops hc_avx2_field25519 = FIELD_OPS;
