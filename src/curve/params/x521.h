/* The Montgomery form of E-521: v^2 = u^3 + 1504058 u^2 + u. */
#ifndef HC_CURVE_PARAMS_X521_H
#define HC_CURVE_PARAMS_X521_H

#define LADDER_BITS 521
#define CURVE_A24 376014 /* (A - 2) / 4 */

#endif
