/* The public field API's arithmetic. */
#include "x86_64/avx2/p521_lanes.h"

#include "field/arrays.h"

const hc_field_ops hc_field521_avx2 = FIELD_OPS;
