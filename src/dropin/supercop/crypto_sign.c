/* SUPERCOP's crypto_sign. A signed message is the signature, then the message. An output may
 * overlap any input, so nothing is written until all has been read. */
#include "crypto_sign.h"
#include "randombytes.h"

#include "primitive.h"

#include <string.h>

int crypto_sign_keypair(unsigned char *pk, unsigned char *sk) {
    randombytes(sk, CRYPTO_SECRETKEYBYTES);
    return outcome(PRIMITIVE(public_key)(pk, sk));
}

int crypto_sign(unsigned char *sm, unsigned long long *smlen, const unsigned char *m,
                unsigned long long mlen, const unsigned char *sk) {
    uint8_t signature[CRYPTO_BYTES];
    *smlen = 0;
    if (mlen > SIZE_MAX - CRYPTO_BYTES ||
        PRIMITIVE(sign)(signature, sk, m, (size_t)mlen, NULL, 0) != HIGHCURVE_OK) {
        return -1;
    }
    if (mlen > 0) {
        memmove(sm + CRYPTO_BYTES, m, (size_t)mlen);
    }
    memcpy(sm, signature, CRYPTO_BYTES);
    *smlen = mlen + CRYPTO_BYTES;
    return 0;
}

int crypto_sign_open(unsigned char *m, unsigned long long *mlen, const unsigned char *sm,
                     unsigned long long smlen, const unsigned char *pk) {
    const size_t length = (size_t)(smlen - CRYPTO_BYTES);
    *mlen = 0;
    if (smlen < CRYPTO_BYTES || length != smlen - CRYPTO_BYTES ||
        PRIMITIVE(verify)(sm, pk, sm + CRYPTO_BYTES, length, NULL, 0) != HIGHCURVE_OK) {
        return -1;
    }
    memmove(m, sm + CRYPTO_BYTES, length);
    *mlen = length;
    return 0;
}
