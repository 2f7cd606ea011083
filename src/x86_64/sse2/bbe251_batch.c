#include "field/gf251/lane128.h"

#ifdef HC_HAVE_NASM
void hc_gf251_mul_16_sse2(lane *product, const lane *f, const lane *g);
#define mul_16 hc_gf251_mul_16_sse2
#else
#include "field/gf251/leaf.h"
#endif

#include "curve/unit/bbe251_bitsliced.h"

const hc_bbe251_ops hc_sse2_bbe251_batch = BBE251_OPS(44);
