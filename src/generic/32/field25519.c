/* The public field API's arithmetic. */
#include "generic/32/p25519.h"

#include "field/arrays.h"

const hc_field_ops hc_field25519_generic32 = FIELD_OPS;
