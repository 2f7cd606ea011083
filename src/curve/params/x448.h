/* Curve448: v^2 = u^3 + 156326 u^2 + u (RFC 7748). */
#ifndef HC_CURVE_PARAMS_X448_H
#define HC_CURVE_PARAMS_X448_H

#define LADDER_BITS 448
#define CURVE_A24 39081 /* (A - 2) / 4 */

#endif
