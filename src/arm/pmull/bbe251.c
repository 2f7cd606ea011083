#include "arm/pmull/gf251.h"

#include "curve/unit/bbe251_carryless.h"

const hc_bbe251_ops hc_bbe251_pmull = BBE251_OPS;
const hc_gf251_ops hc_gf251_pmull = GF251_OPS;
