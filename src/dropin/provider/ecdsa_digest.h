/* ECDSA on a digest. Whatever highcurve refuses goes on to stock, for its result and its errors. */
#ifndef HC_PROVIDER_ECDSA_DIGEST_H
#define HC_PROVIDER_ECDSA_DIGEST_H

#include "signature.h"

int hc_ecdsa_sign_digest(const struct signature *context, uint8_t *der, size_t *der_length,
                         size_t capacity, const uint8_t *digest, size_t length);
int hc_ecdsa_verify_digest(const struct signature *context, const uint8_t *der, size_t der_length,
                           const uint8_t *digest, size_t length);

/* What stock has made of the parameters so far. */
struct ecdsa_settings {
    char digest[64];      /* empty if none was named */
    size_t digest_length; /* 0 for any */
    unsigned nonce_type;
};

bool hc_ecdsa_settings(struct ecdsa_settings *settings, const struct signature *context);

#endif
