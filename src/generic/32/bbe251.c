#include "generic/32/gf251.h"

#include "curve/unit/bbe251_carryless.h"

const hc_bbe251_ops hc_bbe251_generic32 = BBE251_OPS;
const hc_gf251_ops hc_gf251_generic32 = GF251_OPS;
