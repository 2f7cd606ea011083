/* The public field API's arithmetic. */
#include "x86_64/avx2/p521_lanes.h"

#include "field/arrays.h"

const hc_field_ops hc_avx2_field521 = FIELD_OPS;
