/* A scalar as a ratio of two that are half as long, which halves the doublings in verification
 * (Antipa and others, "Accelerated verification of ECDSA signatures"; Pornin, "Optimized lattice
 * basis reduction in dimension 2, and fast Schnorr and EdDSA signature verification"). */
#ifndef HC_CURVE_SCALAR_FRACTION_H
#define HC_CURVE_SCALAR_FRACTION_H

#include <stdbool.h>

#include "curve/scalar/scalar.h"

typedef struct {
    hc_scalar numerator, denominator; /* the denominator is never 0 */
    bool negative;
} hc_fraction;

/* Writes k as a fraction modulo the order. Neither part has more than bits / 2 + 2 bits, except
 * for about one k in 2^25, where the fraction is still right but longer. */
void hc_scalar_to_fraction_vartime(hc_fraction *r, const hc_scalar *k, const hc_order *order);

#endif
