/* One item gains nothing from wider lanes, so this is pclmul with three-operand instructions. */
#include "x86_64/pclmul/gf251.h"

#include "curve/unit/bbe251_carryless.h"

const hc_bbe251_ops hc_vpclmul_bbe251 = BBE251_OPS;
const hc_gf251_ops hc_vpclmul_gf251 = GF251_OPS;
