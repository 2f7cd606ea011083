#include "x86_64/pclmul/gf251.h"

#include "curve/unit/bbe251_carryless.h"

const hc_bbe251_ops hc_bbe251_pclmul = BBE251_OPS;
const hc_gf251_ops hc_gf251_pclmul = GF251_OPS;
