/* Modular inversion, for the fields and the group orders alike. */
#ifndef HC_FIELD_INVERT_H
#define HC_FIELD_INVERT_H

#include <stdint.h>

/* r = 1 / a modulo an odd prime below 2^bits, or 0 for 0. a is below the modulus, bits is at most
 * 521, and r may be a. Numbers are little-endian 64-bit words. Time depends on `bits` alone. */
void hc_invert(uint64_t r[9], const uint64_t a[9], const uint64_t modulus[9], unsigned bits);

#endif
