#include "field/gf251/lane128.h"
#include "field/gf251/leaf.h"

#include "curve/unit/bbe251_bitsliced.h"

const hc_bbe251_ops hc_neon_bbe251_batch = BBE251_OPS(112);
