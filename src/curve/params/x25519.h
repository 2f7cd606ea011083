/* Curve25519: v^2 = u^3 + 486662 u^2 + u (RFC 7748). */
#ifndef HC_CURVE_PARAMS_X25519_H
#define HC_CURVE_PARAMS_X25519_H

#define LADDER_BITS 255
#define CURVE_A24 121665 /* (A - 2) / 4 */

#endif
