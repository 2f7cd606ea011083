/* The prime p = 2^448 - 2^224 - 1, and its packed form. */
#ifndef HC_FIELD_P448_H
#define HC_FIELD_P448_H

#define FE_PRIME hc_prime_448
#define FE_BITS 448
#define FE_WORDS 8
#define FE_RADIX 56
/* Word i of 2^FE_BITS - p. */
#define FE_FOLD(i) ((i) == 0 || (i) == 4 ? 1 : 0)

#endif
