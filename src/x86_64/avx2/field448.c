/* The public field API's arithmetic. */
#include "x86_64/avx2/p448_lanes.h"

#include "field/arrays.h"

const hc_field_ops hc_avx2_field448 = FIELD_OPS;
