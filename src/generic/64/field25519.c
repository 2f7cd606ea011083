/* The public field API's arithmetic. */
#include "generic/64/p25519.h"

#include "field/arrays.h"

const hc_field_ops hc_generic64_field25519 = FIELD_OPS;
