/* SUPERCOP's crypto_scalarmult. */
#include "crypto_scalarmult.h"

#include "primitive.h"

int crypto_scalarmult(unsigned char *q, const unsigned char *n, const unsigned char *p) {
    return outcome(PRIMITIVE(shared)(q, n, p));
}

int crypto_scalarmult_base(unsigned char *q, const unsigned char *n) {
    return outcome(PRIMITIVE(public_key)(q, n));
}
