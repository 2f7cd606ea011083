/* The public field API's arithmetic. */
#include "generic/32/p521.h"

#include "field/arrays.h"

const hc_field_ops hc_generic32_field521 = FIELD_OPS;
