/* Signed forms of a scalar. */
#ifndef HC_CURVE_MUL_RECODE_H
#define HC_CURVE_MUL_RECODE_H

#include "curve/scalar/scalar.h"

/* Writes whichever of k and k - order is odd as the sum over i < bits of +-2^i, and sets bit i of
 * `signs` for a plus. order->bits <= bits < 576. No digit made of these terms is ever zero. */
void hc_recode_signs(hc_scalar *signs, const hc_scalar *k, const hc_order *order, unsigned bits);

enum { HC_WNAF_DIGITS = 522 };

/* The non-adjacent form of k < 2^521: digits are 0, or odd and below 2^(width - 1) in size, for a
 * width from 2 to 8. Gives the number of digits up to the last that is not 0. */
unsigned hc_recode_wnaf_vartime(int8_t digits[HC_WNAF_DIGITS], const hc_scalar *k, unsigned width);

#endif
