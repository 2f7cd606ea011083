/* ECDSA's entry points. Stock does not give out the digest that it computes, so a message for a
 * P-521 key is hashed here, and stock's own hash stays empty. */
#include "ecdsa_digest.h"

#include <openssl/crypto.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/params.h>

#include <string.h>

struct ecdsa {
    struct signature base;
    EVP_MD_CTX *hash;     /* null if we are not hashing a message */
    OSSL_PARAM *expected; /* the signature, where it is set ahead of the message */
};

static const struct stock_signature *stock(const struct ecdsa *ecdsa) {
    return &ecdsa->base.scheme->stock;
}

static void release(struct signature *signature) {
    struct ecdsa *ecdsa = (struct ecdsa *)signature;
    EVP_MD_CTX_free(ecdsa->hash);
    OSSL_PARAM_free(ecdsa->expected);
    ecdsa->hash = NULL;
    ecdsa->expected = NULL;
}

static bool detach(struct signature *signature) {
    struct ecdsa *ecdsa = (struct ecdsa *)signature;
    const struct ecdsa shared = *ecdsa;
    ecdsa->hash = shared.hash == NULL ? NULL : EVP_MD_CTX_new();
    ecdsa->expected = shared.expected == NULL ? NULL : OSSL_PARAM_dup(shared.expected);
    return (shared.hash == NULL ||
            (ecdsa->hash != NULL && EVP_MD_CTX_copy_ex(ecdsa->hash, shared.hash))) &&
           (shared.expected == NULL || ecdsa->expected != NULL);
}

static bool begin(struct signature *signature, bool new_key) {
    struct ecdsa *ecdsa = (struct ecdsa *)signature;
    struct ecdsa_settings settings;
    (void)new_key;
    release(signature);
    if (signature->left_to_stock || signature->input == DIGEST) {
        return true;
    }
    if (!hc_ecdsa_settings(&settings, signature)) {
        return false;
    }
    EVP_MD *digest = EVP_MD_fetch(hc_stock_library(), settings.digest, NULL);
    ecdsa->hash = EVP_MD_CTX_new();
    const bool begun =
        digest != NULL && ecdsa->hash != NULL && EVP_DigestInit_ex2(ecdsa->hash, digest, NULL);
    EVP_MD_free(digest);
    return begun;
}

/* The other parameters are read back from stock when they are needed. */
static bool note(struct signature *signature, const OSSL_PARAM *param) {
    struct ecdsa *ecdsa = (struct ecdsa *)signature;
    if (strcmp(param->key, OSSL_SIGNATURE_PARAM_SIGNATURE) != 0) {
        return true;
    }
    const OSSL_PARAM alone[] = {*param, OSSL_PARAM_END};
    OSSL_PARAM_free(ecdsa->expected);
    ecdsa->expected = OSSL_PARAM_dup(alone);
    return ecdsa->expected != NULL;
}

static int sign_hash(const struct ecdsa *ecdsa, uint8_t *der, size_t *der_length, size_t capacity) {
    uint8_t digest[EVP_MAX_MD_SIZE];
    unsigned length = 0;
    return EVP_DigestFinal_ex(ecdsa->hash, digest, &length) &&
           hc_ecdsa_sign_digest(&ecdsa->base, der, der_length, capacity, digest, length) > 0;
}

static int verify_hash(const struct ecdsa *ecdsa, const uint8_t *der, size_t der_length) {
    uint8_t digest[EVP_MAX_MD_SIZE];
    unsigned length = 0;
    return EVP_DigestFinal_ex(ecdsa->hash, digest, &length)
               ? hc_ecdsa_verify_digest(&ecdsa->base, der, der_length, digest, length)
               : 0;
}

/* Here and below, a null signature goes to stock, whose empty hash then plays no part: it asks for
 * a signature's length, or is refused. */
static int sign(void *context, unsigned char *der, size_t *der_length, size_t capacity,
                const unsigned char *input, size_t length) {
    const struct ecdsa *ecdsa = context;
    if (ecdsa->base.input == DIGEST) {
        return hc_ecdsa_sign_digest(&ecdsa->base, der, der_length, capacity, input, length);
    }
    if (ecdsa->hash == NULL || der == NULL) {
        return stock(ecdsa)->sign(ecdsa->base.stock, der, der_length, capacity, input, length);
    }
    return EVP_DigestUpdate(ecdsa->hash, input, length) &&
           sign_hash(ecdsa, der, der_length, capacity);
}

static int verify(void *context, const unsigned char *der, size_t der_length,
                  const unsigned char *input, size_t length) {
    const struct ecdsa *ecdsa = context;
    if (ecdsa->base.input == DIGEST) {
        return hc_ecdsa_verify_digest(&ecdsa->base, der, der_length, input, length);
    }
    if (ecdsa->hash == NULL || der == NULL) {
        return stock(ecdsa)->verify(ecdsa->base.stock, der, der_length, input, length);
    }
    return EVP_DigestUpdate(ecdsa->hash, input, length) ? verify_hash(ecdsa, der, der_length) : 0;
}

#define DEFINE_UPDATE(name)                                                                        \
    static int name(void *context, const unsigned char *data, size_t length) {                     \
        const struct ecdsa *ecdsa = context;                                                       \
        return ecdsa->hash != NULL ? EVP_DigestUpdate(ecdsa->hash, data, length)                   \
                                   : stock(ecdsa)->name(ecdsa->base.stock, data, length);          \
    }

DEFINE_UPDATE(digest_sign_update)
DEFINE_UPDATE(digest_verify_update)
DEFINE_UPDATE(sign_message_update)
DEFINE_UPDATE(verify_message_update)

/* Stock lets a program choose another digest only after a final call. So it gets one in each of the
 * next two functions, of a kind that does no arithmetic. */
static int digest_sign_final(void *context, unsigned char *der, size_t *der_length,
                             size_t capacity) {
    const struct ecdsa *ecdsa = context;
    if (ecdsa->hash == NULL || der == NULL) {
        return stock(ecdsa)->digest_sign_final(ecdsa->base.stock, der, der_length, capacity);
    }
    size_t longest = 0;
    return stock(ecdsa)->digest_sign_final(ecdsa->base.stock, NULL, &longest, 0) &&
           sign_hash(ecdsa, der, der_length, capacity);
}

static int digest_verify_final(void *context, const unsigned char *der, size_t der_length) {
    static const unsigned char malformed[1];
    const struct ecdsa *ecdsa = context;
    if (ecdsa->hash == NULL || der == NULL) {
        return stock(ecdsa)->digest_verify_final(ecdsa->base.stock, der, der_length);
    }
    const int result = verify_hash(ecdsa, der, der_length);
    ERR_set_mark();
    stock(ecdsa)->digest_verify_final(ecdsa->base.stock, malformed, sizeof malformed);
    ERR_pop_to_mark();
    return result;
}

static int sign_message_final(void *context, unsigned char *der, size_t *der_length,
                              size_t capacity) {
    const struct ecdsa *ecdsa = context;
    return ecdsa->hash == NULL || der == NULL
               ? stock(ecdsa)->sign_message_final(ecdsa->base.stock, der, der_length, capacity)
               : sign_hash(ecdsa, der, der_length, capacity);
}

static int verify_message_final(void *context) {
    const struct ecdsa *ecdsa = context;
    if (ecdsa->hash == NULL) {
        return stock(ecdsa)->verify_message_final(ecdsa->base.stock);
    }
    /* Stock may hold a signature from earlier, and must not check that against its empty hash. */
    return ecdsa->expected == NULL
               ? verify_hash(ecdsa, NULL, 0)
               : verify_hash(ecdsa, ecdsa->expected->data, ecdsa->expected->data_size);
}

static int set_digest_params(void *context, const OSSL_PARAM params[]) {
    const struct ecdsa *ecdsa = context;
    return ecdsa->hash != NULL ? EVP_MD_CTX_set_params(ecdsa->hash, params)
                               : stock(ecdsa)->set_digest_params(ecdsa->base.stock, params);
}

static int get_digest_params(void *context, OSSL_PARAM params[]) {
    const struct ecdsa *ecdsa = context;
    return ecdsa->hash != NULL ? EVP_MD_CTX_get_params(ecdsa->hash, params)
                               : stock(ecdsa)->get_digest_params(ecdsa->base.stock, params);
}

static const OSSL_PARAM *digest_settable(void *context) {
    const struct ecdsa *ecdsa = context;
    return stock(ecdsa)->digest_settable(ecdsa->base.stock);
}

static const OSSL_PARAM *digest_gettable(void *context) {
    const struct ecdsa *ecdsa = context;
    return stock(ecdsa)->digest_gettable(ecdsa->base.stock);
}

static const struct hook hooks[] = {
    SIGNATURE_HOOK(SIGN, sign),
    SIGNATURE_HOOK(VERIFY, verify),
    SIGNATURE_HOOK(DIGEST_SIGN_UPDATE, digest_sign_update),
    SIGNATURE_HOOK(DIGEST_SIGN_FINAL, digest_sign_final),
    SIGNATURE_HOOK(DIGEST_VERIFY_UPDATE, digest_verify_update),
    SIGNATURE_HOOK(DIGEST_VERIFY_FINAL, digest_verify_final),
    SIGNATURE_HOOK(SIGN_MESSAGE_UPDATE, sign_message_update),
    SIGNATURE_HOOK(SIGN_MESSAGE_FINAL, sign_message_final),
    SIGNATURE_HOOK(VERIFY_MESSAGE_UPDATE, verify_message_update),
    SIGNATURE_HOOK(VERIFY_MESSAGE_FINAL, verify_message_final),
    SIGNATURE_HOOK(SET_CTX_MD_PARAMS, set_digest_params),
    SIGNATURE_HOOK(SETTABLE_CTX_MD_PARAMS, digest_settable),
    SIGNATURE_HOOK(GET_CTX_MD_PARAMS, get_digest_params),
    SIGNATURE_HOOK(GETTABLE_CTX_MD_PARAMS, digest_gettable),
    HOOK_END,
};

static const char *const known_params[] = {
    OSSL_SIGNATURE_PARAM_DIGEST,     OSSL_SIGNATURE_PARAM_DIGEST_SIZE,
    OSSL_SIGNATURE_PARAM_PROPERTIES, OSSL_SIGNATURE_PARAM_NONCE_TYPE,
    OSSL_SIGNATURE_PARAM_SIGNATURE,  NULL};

const struct signature_family hc_ecdsa_family = {
    .type = &hc_ec_keys,
    .context_bytes = sizeof(struct ecdsa),
    .known_params = known_params,
    .hooks = hooks,
    .begin = begin,
    .note = note,
    .detach = detach,
    .release = release,
};
