#include "x86_64/vpclmul/gf251.h"

#include "curve/unit/bbe251_carryless.h"

const hc_bbe251_ops hc_vpclmul_bbe251_batch = BBE251_OPS;
const hc_gf251_ops hc_vpclmul_gf251_batch = GF251_OPS;
