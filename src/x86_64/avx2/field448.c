/* The public field API's arithmetic. */
#include "x86_64/avx2/p448_lanes.h"

#include "field/arrays.h"

const hc_field_ops hc_field448_avx2 = FIELD_OPS;
