/* The public field API's arithmetic. */
#include "generic/64/p448.h"

#include "field/arrays.h"

const hc_field_ops hc_field448_generic64 = FIELD_OPS;
