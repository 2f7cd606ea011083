/* edwards448: x^2 + y^2 = 1 - 39081 x^2 y^2 (RFC 8032). Its base point maps to that of X448. */
#ifndef HC_CURVE_PARAMS_ED448_H
#define HC_CURVE_PARAMS_ED448_H

#define CURVE_MINUS_D 39081
#define CURVE_TWISTED_MINUS_D (CURVE_MINUS_D + 1)
#define CURVE_TWISTED_D_OVER 1
#define CURVE_ORDER hc_order_448
#define CURVE_ORDER_BITS 446
#define CURVE_COMB hc_comb_ed448
#define CURVE_AGREEMENT_COMB hc_comb_ed448
#define CURVE_MULTIPLES hc_multiples_ed448
#define CURVE_HAS_GROUP /* decaf448 */

#endif
