#include "ecdsa_digest.h"

#include "common/trace.h"

#include <highcurve/p521_ecdsa.h>

#include <openssl/params.h>

#include <string.h>

enum { RANDOM_NONCE = 0, RFC6979_NONCE = 1 };
enum { WIDEST_DIGEST = 64 };

/* ECDSA reads a digest as a big-endian number, so leading zeros change nothing. They make one of
 * any length, such as the 20 bytes that `openssl speed` signs, into one that highcurve takes. */
static const uint8_t *widen(uint8_t wide[WIDEST_DIGEST], const uint8_t *digest, size_t length) {
    memset(wide, 0, WIDEST_DIGEST - length);
    memcpy(wide + WIDEST_DIGEST - length, digest, length);
    return wide;
}

bool hc_ecdsa_settings(struct ecdsa_settings *settings, const struct signature *context) {
    *settings = (struct ecdsa_settings){.nonce_type = RANDOM_NONCE};
    OSSL_PARAM params[] = {
        OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, settings->digest,
                               sizeof settings->digest - 1),
        OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, &settings->digest_length),
        OSSL_PARAM_uint(OSSL_SIGNATURE_PARAM_NONCE_TYPE, &settings->nonce_type), OSSL_PARAM_END};
    return context->scheme->stock.get_params(context->stock, params);
}

static bool is_ours(struct ecdsa_settings *settings, const struct signature *context,
                    enum operation operation, size_t length) {
    return !context->left_to_stock && hc_takes_over(operation) && length > 0 &&
           length <= WIDEST_DIGEST && hc_ecdsa_settings(settings, context) &&
           (settings->digest_length == 0 || settings->digest_length == length);
}

/* highcurve's RFC 6979 uses the SHA-2 function of the digest's length, and so must stock's. */
static bool is_plain_sha2(const char *digest) {
    return strncmp(digest, "SHA2-", strlen("SHA2-")) == 0 && strchr(digest, '/') == NULL;
}

static bool sign_here(const struct signature *context, uint8_t *der, size_t *der_length,
                      const uint8_t *digest, size_t length) {
    struct ecdsa_settings settings;
    if (!is_ours(&settings, context, P521_SIGN, length)) {
        return false;
    }
    const bool deterministic =
        settings.nonce_type == RFC6979_NONCE && is_plain_sha2(settings.digest);
    uint8_t secret_key[HIGHCURVE_P521_SECRET_KEY_BYTES];
    uint8_t signature[HIGHCURVE_P521_SIGNATURE_BYTES];
    uint8_t wide[WIDEST_DIGEST];
    highcurve_status status = HIGHCURVE_UNSUPPORTED;
    if ((deterministic || settings.nonce_type == RANDOM_NONCE) &&
        hc_key_secret(secret_key, &hc_ec_keys, context->key)) {
        status = deterministic
                     ? highcurve_p521_sign_digest(signature, secret_key, digest, length)
                     : highcurve_p521_sign_digest_hedged(signature, secret_key,
                                                         widen(wide, digest, length), sizeof wide);
    }
    highcurve_wipe(secret_key, sizeof secret_key);
    return status == HIGHCURVE_OK &&
           hc_completed(hc_operation_name(P521_SIGN),
                        highcurve_p521_signature_to_der(der, der_length, signature));
}

static bool verify_here(const struct signature *context, const uint8_t *der, size_t der_length,
                        const uint8_t *digest, size_t length) {
    struct ecdsa_settings settings;
    uint8_t public_key[HIGHCURVE_P521_PUBLIC_KEY_BYTES];
    uint8_t signature[HIGHCURVE_P521_SIGNATURE_BYTES];
    uint8_t wide[WIDEST_DIGEST];
    return is_ours(&settings, context, P521_VERIFY, length) && der != NULL &&
           highcurve_p521_signature_from_der(signature, der, der_length) == HIGHCURVE_OK &&
           hc_key_public(public_key, &hc_ec_keys, context->key) &&
           hc_completed(hc_operation_name(P521_VERIFY),
                        highcurve_p521_verify_digest(signature, public_key,
                                                     widen(wide, digest, length), sizeof wide));
}

/* A context of stock's that takes a digest. If the program's takes a message, which we have hashed,
 * this is a copy that is begun again by `init`, and so has the same settings. */
static void *borrow_stock(const struct signature *context, signature_init_fn *init) {
    if (context->input == DIGEST) {
        return context->stock;
    }
    void *copy = context->scheme->stock.copy_context(context->stock);
    if (copy != NULL && init(copy, context->key, NULL) <= 0) {
        context->scheme->stock.free_context(copy);
        return NULL;
    }
    return copy;
}

static void return_stock(const struct signature *context, void *borrowed) {
    if (borrowed != NULL && borrowed != context->stock) {
        context->scheme->stock.free_context(borrowed);
    }
}

int hc_ecdsa_sign_digest(const struct signature *context, uint8_t *der, size_t *der_length,
                         size_t capacity, const uint8_t *digest, size_t length) {
    if (der != NULL && capacity >= HIGHCURVE_P521_MAX_DER_SIGNATURE_BYTES &&
        sign_here(context, der, der_length, digest, length)) {
        return 1;
    }
    const struct stock_signature *stock = &context->scheme->stock;
    void *borrowed = borrow_stock(context, stock->sign_init);
    const int result =
        borrowed == NULL ? 0 : stock->sign(borrowed, der, der_length, capacity, digest, length);
    return_stock(context, borrowed);
    return result;
}

int hc_ecdsa_verify_digest(const struct signature *context, const uint8_t *der, size_t der_length,
                           const uint8_t *digest, size_t length) {
    if (verify_here(context, der, der_length, digest, length)) {
        return 1;
    }
    const struct stock_signature *stock = &context->scheme->stock;
    void *borrowed = borrow_stock(context, stock->verify_init);
    const int result =
        borrowed == NULL ? 0 : stock->verify(borrowed, der, der_length, digest, length);
    return_stock(context, borrowed);
    return result;
}
