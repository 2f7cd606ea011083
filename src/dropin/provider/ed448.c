/* Ed448 and Ed448ph. */
#include "signature.h"

#include "common/trace.h"

#include <highcurve/ed448.h>
#include <highcurve/shake256.h>

#include <openssl/crypto.h>
#include <openssl/params.h>

#include <string.h>

struct ed448 {
    struct signature base;
    bool prehashed; /* Ed448ph */
    uint8_t context[HIGHCURVE_ED448_MAX_CONTEXT_BYTES];
    size_t context_length;
    /* The last key signed with, expanded: a context that is used again signs in half the time. */
    bool has_signer;
    uint8_t secret_key[HIGHCURVE_ED448_SECRET_KEY_BYTES];
    highcurve_ed448_signer signer;
};

static bool begin(struct signature *signature, bool new_key) {
    struct ed448 *ed448 = (struct ed448 *)signature;
    if (new_key) {
        ed448->prehashed = strcmp(signature->scheme->name, "ED448ph") == 0;
        ed448->context_length = 0;
    }
    return true;
}

static bool note(struct signature *signature, const OSSL_PARAM *param) {
    struct ed448 *ed448 = (struct ed448 *)signature;
    if (strcmp(param->key, OSSL_SIGNATURE_PARAM_INSTANCE) == 0) {
        ed448->prehashed = hc_param_is(param, "Ed448ph");
        signature->left_to_stock |= !ed448->prehashed && !hc_param_is(param, "Ed448");
        return true;
    }
    void *context = ed448->context;
    return OSSL_PARAM_get_octet_string(param, &context, sizeof ed448->context,
                                       &ed448->context_length);
}

/* Only Ed448ph has a digest. */
static bool is_ours(const struct ed448 *ed448, enum operation operation, size_t length) {
    return !ed448->base.left_to_stock && hc_takes_over(operation) &&
           (ed448->base.input == MESSAGE ||
            (ed448->prehashed && length == HIGHCURVE_ED448PH_DIGEST_BYTES));
}

static const uint8_t *prehash(uint8_t digest[HIGHCURVE_ED448PH_DIGEST_BYTES],
                              const struct ed448 *ed448, const uint8_t *input, size_t length) {
    if (ed448->base.input == DIGEST) {
        return input;
    }
    highcurve_shake256(digest, HIGHCURVE_ED448PH_DIGEST_BYTES, input, length);
    return digest;
}

static bool update_signer(struct ed448 *ed448) {
    uint8_t secret_key[HIGHCURVE_ED448_SECRET_KEY_BYTES];
    if (!hc_key_secret(secret_key, &hc_ed448_keys, ed448->base.key)) {
        ed448->has_signer = false;
    } else if (!ed448->has_signer ||
               CRYPTO_memcmp(secret_key, ed448->secret_key, sizeof secret_key) != 0) {
        memcpy(ed448->secret_key, secret_key, sizeof secret_key);
        ed448->has_signer = highcurve_ed448_signer_init(&ed448->signer, secret_key) == HIGHCURVE_OK;
    }
    highcurve_wipe(secret_key, sizeof secret_key);
    return ed448->has_signer;
}

static int sign_or(OSSL_FUNC_signature_sign_fn *stock_sign, struct ed448 *ed448, uint8_t *signature,
                   size_t *signature_length, size_t capacity, const uint8_t *input, size_t length) {
    if (signature == NULL || capacity < HIGHCURVE_ED448_SIGNATURE_BYTES ||
        !is_ours(ed448, ED448_SIGN, length) || !update_signer(ed448)) {
        return stock_sign(ed448->base.stock, signature, signature_length, capacity, input, length);
    }
    uint8_t digest[HIGHCURVE_ED448PH_DIGEST_BYTES];
    const highcurve_status status =
        ed448->prehashed ? highcurve_ed448ph_signer_sign(signature, &ed448->signer,
                                                         prehash(digest, ed448, input, length),
                                                         ed448->context, ed448->context_length)
                         : highcurve_ed448_signer_sign(signature, &ed448->signer, input, length,
                                                       ed448->context, ed448->context_length);
    *signature_length = HIGHCURVE_ED448_SIGNATURE_BYTES;
    return hc_completed(hc_operation_name(ED448_SIGN), status);
}

/* A refusal is final. Stock raises no error for one either. */
static int verify_or(OSSL_FUNC_signature_verify_fn *stock_verify, const struct ed448 *ed448,
                     const uint8_t *signature, size_t signature_length, const uint8_t *input,
                     size_t length) {
    uint8_t public_key[HIGHCURVE_ED448_PUBLIC_KEY_BYTES];
    if (signature_length != HIGHCURVE_ED448_SIGNATURE_BYTES ||
        !is_ours(ed448, ED448_VERIFY, length) ||
        !hc_key_public(public_key, &hc_ed448_keys, ed448->base.key)) {
        return stock_verify(ed448->base.stock, signature, signature_length, input, length);
    }
    uint8_t digest[HIGHCURVE_ED448PH_DIGEST_BYTES];
    const highcurve_status status =
        ed448->prehashed
            ? highcurve_ed448ph_verify(signature, public_key, prehash(digest, ed448, input, length),
                                       ed448->context, ed448->context_length)
            : highcurve_ed448_verify(signature, public_key, input, length, ed448->context,
                                     ed448->context_length);
    return hc_completed(hc_operation_name(ED448_VERIFY), status);
}

static const struct stock_signature *stock(const struct signature *signature) {
    return &signature->scheme->stock;
}

static int sign(void *context, unsigned char *signature, size_t *signature_length, size_t capacity,
                const unsigned char *input, size_t length) {
    return sign_or(stock(context)->sign, context, signature, signature_length, capacity, input,
                   length);
}

static int digest_sign(void *context, unsigned char *signature, size_t *signature_length,
                       size_t capacity, const unsigned char *input, size_t length) {
    return sign_or(stock(context)->digest_sign, context, signature, signature_length, capacity,
                   input, length);
}

static int verify(void *context, const unsigned char *signature, size_t signature_length,
                  const unsigned char *input, size_t length) {
    return verify_or(stock(context)->verify, context, signature, signature_length, input, length);
}

static int digest_verify(void *context, const unsigned char *signature, size_t signature_length,
                         const unsigned char *input, size_t length) {
    return verify_or(stock(context)->digest_verify, context, signature, signature_length, input,
                     length);
}

static const struct hook hooks[] = {
    SIGNATURE_HOOK(SIGN, sign),
    SIGNATURE_HOOK(VERIFY, verify),
    SIGNATURE_HOOK(DIGEST_SIGN, digest_sign),
    SIGNATURE_HOOK(DIGEST_VERIFY, digest_verify),
    HOOK_END,
};

static const char *const known_params[] = {OSSL_SIGNATURE_PARAM_INSTANCE,
                                           OSSL_SIGNATURE_PARAM_CONTEXT_STRING, NULL};

const struct signature_family hc_ed448_family = {
    .type = &hc_ed448_keys,
    .context_bytes = sizeof(struct ed448),
    .known_params = known_params,
    .hooks = hooks,
    .begin = begin,
    .note = note,
};
