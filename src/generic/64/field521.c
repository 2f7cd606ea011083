/* The public field API's arithmetic. */
#include "generic/64/p521.h"

#include "field/arrays.h"

const hc_field_ops hc_generic64_field521 = FIELD_OPS;
