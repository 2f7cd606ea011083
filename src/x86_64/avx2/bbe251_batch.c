#include "field/gf251/lane256.h"

#ifdef HC_HAVE_NASM
void hc_gf251_mul_16_avx2(lane *product, const lane *f, const lane *g);
#define mul_16 hc_gf251_mul_16_avx2
#else
#include "field/gf251/leaf.h"
#endif

#include "curve/unit/bbe251_bitsliced.h"

const hc_bbe251_ops hc_avx2_bbe251_batch = BBE251_OPS(44);
