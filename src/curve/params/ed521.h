/* E-521: x^2 + y^2 = 1 - 376014 x^2 y^2. Ed521 and X521 have different base points. */
#ifndef HC_CURVE_PARAMS_ED521_H
#define HC_CURVE_PARAMS_ED521_H

#define CURVE_MINUS_D 376014
#define CURVE_TWISTED_MINUS_D (CURVE_MINUS_D + 1)
#define CURVE_TWISTED_D_OVER 1
#define CURVE_ORDER hc_order_e521
#define CURVE_COMB hc_comb_ed521
#define CURVE_AGREEMENT_COMB hc_comb_x521
#define CURVE_MULTIPLES hc_multiples_ed521

#endif
