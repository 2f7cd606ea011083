/* NIST P-521: y^2 = x^3 - 3x + b (SEC 2). */
#ifndef HC_CURVE_PARAMS_P521_H
#define HC_CURVE_PARAMS_P521_H

#include "field/element.h"

#define CURVE_ORDER hc_order_p521
#define CURVE_ORDER_BITS 521
#define CURVE_COMB hc_comb_p521
#define CURVE_MULTIPLES hc_multiples_p521

__attribute__((unused)) static const hc_element CURVE_B = {
    {0x3451fd46b503f00, 0xf7e20f4b0d3c7b, 0xbd3bb1bf07357, 0x147b1fa4dec594b, 0x18ef109e1561939,
     0x26cc57cee2d2264, 0x540eea2da725b9, 0x2687e4a688682da, 0x51953eb9618e1c}};

#endif
