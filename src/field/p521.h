/* The prime p = 2^521 - 1, and its packed form. */
#ifndef HC_FIELD_P521_H
#define HC_FIELD_P521_H

#define FE_PRIME hc_prime_521
#define FE_BITS 521
#define FE_WORDS 9
#define FE_RADIX 58
/* Word i of 2^FE_BITS - p. */
#define FE_FOLD(i) ((i) == 0 ? 1 : 0)

#endif
