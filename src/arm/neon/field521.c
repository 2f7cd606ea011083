/* The public field API's arithmetic. */
#include "arm/neon/p521.h"

#include "field/arrays.h"

const hc_field_ops hc_neon_field521 = FIELD_OPS;
