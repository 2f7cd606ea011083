/* The public field API's arithmetic. */
#include "arm/neon/p25519.h"

#include "field/arrays.h"

const hc_field_ops hc_field25519_neon = FIELD_OPS;
