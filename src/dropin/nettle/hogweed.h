/* What the P-521 functions need from libhogweed, nettle's public-key library. */
#ifndef HC_DROPIN_HOGWEED_H
#define HC_DROPIN_HOGWEED_H

#include <nettle/bignum.h>
#include <nettle/ecc-curve.h>
#include <nettle/ecdsa.h>

struct hogweed {
    const struct ecc_curve *p521;
    __typeof__(ecc_point_mul) *point_mul;
    __typeof__(ecc_point_mul_g) *point_mul_g;
    __typeof__(ecc_scalar_random) *scalar_random;
    __typeof__(ecdsa_generate_keypair) *generate_keypair;
    __typeof__(ecdsa_sign) *sign;
    __typeof__(ecdsa_verify) *verify;
    __typeof__(nettle_mpz_get_str_256) *number_to_bytes;
    __typeof__(nettle_mpz_set_str_256_u) *number_from_bytes;
    __typeof__(nettle_mpz_sizeinbase_256_u) *number_length;
};

/* The functions of the library that defines `curve`, found on first use. */
const struct hogweed *hc_hogweed(const struct ecc_curve *curve);

#endif
