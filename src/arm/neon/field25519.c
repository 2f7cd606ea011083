/* The public field API's arithmetic. */
#include "arm/neon/p25519.h"

#include "field/arrays.h"

const hc_field_ops hc_neon_field25519 = FIELD_OPS;
