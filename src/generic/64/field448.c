/* The public field API's arithmetic. */
#include "generic/64/p448.h"

#include "field/arrays.h"

const hc_field_ops hc_generic64_field448 = FIELD_OPS;
