/* The public field API's arithmetic. */
#include "arm/neon/p448.h"

#include "field/arrays.h"

const hc_field_ops hc_neon_field448 = FIELD_OPS;
