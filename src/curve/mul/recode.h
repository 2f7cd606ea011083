/* Signed forms of a scalar. */
#ifndef HC_CURVE_MUL_RECODE_H
#define HC_CURVE_MUL_RECODE_H

#include "curve/scalar/scalar.h"

/* Writes whichever of k and k - order is odd as the sum over i < bits of +-2^i, and sets bit i of
 * `signs` for a plus. order->bits <= bits < 576. No digit made of these terms is ever zero. */
void hc_recode_signs(hc_scalar *signs, const hc_scalar *k, const hc_order *order, unsigned bits);

#endif
