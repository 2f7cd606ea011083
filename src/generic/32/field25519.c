/* The public field API's arithmetic. */
#include "generic/32/p25519.h"

#include "field/arrays.h"

const hc_field_ops hc_generic32_field25519 = FIELD_OPS;
