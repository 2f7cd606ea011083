/* The prime p = 2^221 - 3, in 4 signed limbs of 56 bits, reduced modulo 8p = 2^224 - 24. */
#ifndef HC_PAPERS_P221_H
#define HC_PAPERS_P221_H

#include "field/element.h"

#define FE_PRIME prime_221
#define FE_BITS 221
#define FE_WORDS 4
#define FE_RADIX 56
#define FE_FOLD(i) ((i) == 0 ? 3 : 0)

/* With X = 4 (2^56 + 2^28), a factor is at most 24X < 2^63 in size and a column at most
 * 73 X^2 < 2^123. */
#define FE_HEADROOM 4

/* field/sqrt.h has no chain for this prime, so the probe's square root is empty and never called.
 */
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"

static const hc_prime prime_221 = {
    221, 28, 56, {{0xfffffffffffffd, 0xffffffffffffff, 0xffffffffffffff, 0x1fffffffffffff}}};

#endif
