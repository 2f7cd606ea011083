/* The public field API's arithmetic. */
#include "arm/aarch64/p448.h"

#include "field/arrays.h"

const hc_field_ops hc_aarch64_field448 = FIELD_OPS;
