/* The public field API's arithmetic. */
#include "generic/64/p25519.h"

#include "field/arrays.h"

const hc_field_ops hc_field25519_generic64 = FIELD_OPS;
