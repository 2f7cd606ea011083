/* A signature context: the part that Ed448 and ECDSA share. */
#ifndef HC_PROVIDER_SIGNATURE_H
#define HC_PROVIDER_SIGNATURE_H

#include "algorithms.h"
#include "compat.h"

typedef int signature_init_fn(void *context, void *key, const OSSL_PARAM params[]);
typedef int signature_update_fn(void *context, const unsigned char *data, size_t length);
typedef int signature_final_fn(void *context, unsigned char *signature, size_t *length,
                               size_t capacity);

struct stock_signature {
    OSSL_FUNC_signature_newctx_fn *new_context;
    OSSL_FUNC_signature_freectx_fn *free_context;
    OSSL_FUNC_signature_dupctx_fn *copy_context;
    OSSL_FUNC_signature_set_ctx_params_fn *set_params;
    OSSL_FUNC_signature_settable_ctx_params_fn *settable;
    OSSL_FUNC_signature_get_ctx_params_fn *get_params;
    OSSL_FUNC_signature_gettable_ctx_params_fn *gettable;
    OSSL_FUNC_signature_set_ctx_md_params_fn *set_digest_params;
    OSSL_FUNC_signature_settable_ctx_md_params_fn *digest_settable;
    OSSL_FUNC_signature_get_ctx_md_params_fn *get_digest_params;
    OSSL_FUNC_signature_gettable_ctx_md_params_fn *digest_gettable;

    signature_init_fn *sign_init, *verify_init, *sign_message_init, *verify_message_init;
    OSSL_FUNC_signature_digest_sign_init_fn *digest_sign_init, *digest_verify_init;

    OSSL_FUNC_signature_sign_fn *sign, *digest_sign;
    OSSL_FUNC_signature_verify_fn *verify, *digest_verify;

    signature_update_fn *digest_sign_update, *digest_verify_update;
    signature_update_fn *sign_message_update, *verify_message_update;
    signature_final_fn *digest_sign_final, *sign_message_final;
    OSSL_FUNC_signature_digest_verify_final_fn *digest_verify_final;
    int (*verify_message_final)(void *context);
};

/* What the program hands over to be signed or verified. */
enum input { DIGEST, MESSAGE };

/* The first member of each family's own context. */
struct signature {
    const struct signature_scheme *scheme;
    void *stock;
    void *key; /* kept alive by stock's context */
    enum input input;
    bool left_to_stock;
};

struct signature_family {
    const struct key_type *type;
    size_t context_bytes;
    const char *const *known_params;
    const struct hook *hooks; /* the functions that sign and verify */

    /* Stock has accepted an init call, with a new key or not. */
    bool (*begin)(struct signature *signature, bool new_key);
    /* Stock has accepted this parameter, one of known_params. */
    bool (*note)(struct signature *signature, const OSSL_PARAM *param);
    /* Makes a bytewise copy independent. If that fails, `release` is still safe. May be null. */
    bool (*detach)(struct signature *signature);
    void (*release)(struct signature *signature);
};

/* One of OpenSSL's algorithm names. */
struct signature_scheme {
    const char *name;
    const struct signature_family *family;
    struct stock_signature stock;
};

extern const struct signature_family hc_ed448_family, hc_ecdsa_family;

#define SIGNATURE_HOOK(ID, name)                                                                   \
    HOOK_REPLACE(OSSL_FUNC_SIGNATURE_##ID, struct stock_signature, name, name)

#endif
