/* The prime p = 2^255 - 19, and its packed form. */
#ifndef HC_FIELD_P25519_H
#define HC_FIELD_P25519_H

#define FE_PRIME hc_prime_25519
#define FE_BITS 255
#define FE_WORDS 5
#define FE_RADIX 51
/* Word i of 2^FE_BITS - p. */
#define FE_FOLD(i) ((i) == 0 ? 19 : 0)

#endif
