/* SUPERCOP's crypto_dh. Keys come from its randombytes, on which its checksums depend. */
#include "crypto_dh.h"
#include "randombytes.h"

#include "primitive.h"

int crypto_dh_keypair(unsigned char *pk, unsigned char *sk) {
    highcurve_status status;
    do {
        randombytes(sk, CRYPTO_SECRETKEYBYTES);
        sk[0] &= HC_FIRST_BYTE_MASK; /* so that a P-521 secret is nearly always in range */
        status = PRIMITIVE(public_key)(pk, sk);
    } while (status == HIGHCURVE_BAD_SCALAR);
    return outcome(status);
}

int crypto_dh(unsigned char *out, const unsigned char *pk, const unsigned char *sk) {
    return outcome(PRIMITIVE(shared)(out, sk, pk));
}
