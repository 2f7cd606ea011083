/* The public field API's arithmetic. */
#include "generic/32/p448.h"

#include "field/arrays.h"

const hc_field_ops hc_field448_generic32 = FIELD_OPS;
