/* The public field API's arithmetic. */
#include "arm/aarch64/p521.h"

#include "field/arrays.h"

const hc_field_ops hc_aarch64_field521 = FIELD_OPS;
