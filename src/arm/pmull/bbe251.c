#include "arm/pmull/gf251.h"

#include "curve/unit/bbe251_carryless.h"

const hc_bbe251_ops hc_pmull_bbe251 = BBE251_OPS;
const hc_gf251_ops hc_pmull_gf251 = GF251_OPS;
