/* The life of a signature context, and its parameters. ed448.c and ecdsa.c sign and verify. */
#include "signature.h"

#include <openssl/crypto.h>
#include <openssl/params.h>

static void free_context(void *context) {
    struct signature *signature = context;
    if (signature == NULL) {
        return;
    }
    const struct signature_scheme *scheme = signature->scheme;
    if (scheme->family->release != NULL) {
        scheme->family->release(signature);
    }
    if (signature->stock != NULL) {
        scheme->stock.free_context(signature->stock);
    }
    OPENSSL_clear_free(signature, scheme->family->context_bytes);
}

/* The program's property query is not passed on: it is about providers that stock cannot see. */
static void *new_context(const struct signature_scheme *scheme, void *provider) {
    struct signature *signature = OPENSSL_zalloc(scheme->family->context_bytes);
    if (signature == NULL) {
        return NULL;
    }
    signature->scheme = scheme;
    signature->left_to_stock = true;
    signature->stock = scheme->stock.new_context(provider, NULL);
    if (signature->stock == NULL) {
        free_context(signature);
        return NULL;
    }
    return signature;
}

static void *copy_context(void *context) {
    const struct signature *original = context;
    const struct signature_family *family = original->scheme->family;
    struct signature *copy = OPENSSL_memdup(original, family->context_bytes);
    if (copy == NULL) {
        return NULL;
    }
    copy->stock = original->scheme->stock.copy_context(original->stock);
    if ((family->detach != NULL && !family->detach(copy)) || copy->stock == NULL) {
        free_context(copy);
        return NULL;
    }
    return copy;
}

/* Follows the parameters that stock acts on. It ignores those it does not list, and so must we. */
static bool note_params(struct signature *signature, const OSSL_PARAM params[]) {
    const struct signature_scheme *scheme = signature->scheme;
    if (params == NULL || scheme->stock.settable == NULL) {
        return true;
    }
    const OSSL_PARAM *settable = scheme->stock.settable(signature->stock, hc_stock_context());
    signature->left_to_stock |= hc_sets_unknown(params, settable, scheme->family->known_params);
    for (const char *const *name = scheme->family->known_params; *name != NULL; name++) {
        const OSSL_PARAM *param = OSSL_PARAM_locate_const(params, *name);
        if (param != NULL && OSSL_PARAM_locate_const(settable, *name) != NULL &&
            !scheme->family->note(signature, param)) {
            return false;
        }
    }
    return true;
}

static int set_params(void *context, const OSSL_PARAM params[]) {
    struct signature *signature = context;
    const int result = signature->scheme->stock.set_params(signature->stock, params);
    /* After a failure, only stock knows which of them took effect. */
    signature->left_to_stock |= result <= 0;
    return result <= 0 ? result : note_params(signature, params);
}

static int get_params(void *context, OSSL_PARAM params[]) {
    const struct signature *signature = context;
    return signature->scheme->stock.get_params(signature->stock, params);
}

/* Follows an init call, to which stock has answered `result`. A null key means the same one. */
static int begin(struct signature *signature, enum input input, void *key,
                 const OSSL_PARAM params[], int result) {
    const struct signature_family *family = signature->scheme->family;
    signature->input = input;
    if (result <= 0) {
        signature->left_to_stock = true;
        return result;
    }
    if (key != NULL) {
        signature->key = key;
        signature->left_to_stock = !hc_key_is_ours(family->type, key);
    }
    return family->begin(signature, key != NULL) && note_params(signature, params);
}

#define DEFINE_INIT(name, input)                                                                   \
    static int name(void *context, void *key, const OSSL_PARAM params[]) {                         \
        struct signature *signature = context;                                                     \
        return begin(signature, input, key, params,                                                \
                     signature->scheme->stock.name(signature->stock, key, params));                \
    }

DEFINE_INIT(sign_init, DIGEST)
DEFINE_INIT(verify_init, DIGEST)
DEFINE_INIT(sign_message_init, MESSAGE)
DEFINE_INIT(verify_message_init, MESSAGE)

#define DEFINE_DIGEST_INIT(name)                                                                   \
    static int name(void *context, const char *digest, void *key, const OSSL_PARAM params[]) {     \
        struct signature *signature = context;                                                     \
        return begin(signature, MESSAGE, key, params,                                              \
                     signature->scheme->stock.name(signature->stock, digest, key, params));        \
    }

DEFINE_DIGEST_INIT(digest_sign_init)
DEFINE_DIGEST_INIT(digest_verify_init)

static const struct hook common_hooks[] = {
    SIGNATURE_HOOK(FREECTX, free_context),
    SIGNATURE_HOOK(DUPCTX, copy_context),
    SIGNATURE_HOOK(SET_CTX_PARAMS, set_params),
    SIGNATURE_HOOK(GET_CTX_PARAMS, get_params),
    SIGNATURE_HOOK(SIGN_INIT, sign_init),
    SIGNATURE_HOOK(VERIFY_INIT, verify_init),
    SIGNATURE_HOOK(SIGN_MESSAGE_INIT, sign_message_init),
    SIGNATURE_HOOK(VERIFY_MESSAGE_INIT, verify_message_init),
    SIGNATURE_HOOK(DIGEST_SIGN_INIT, digest_sign_init),
    SIGNATURE_HOOK(DIGEST_VERIFY_INIT, digest_verify_init),
    HOOK_PASS(OSSL_FUNC_SIGNATURE_QUERY_KEY_TYPES),
    HOOK_END,
};

static void *stock_of(const struct signature *signature) {
    return signature == NULL ? NULL : signature->stock;
}

#define REPLACE(ID, name, ours)                                                                    \
    HOOK_REPLACE(OSSL_FUNC_SIGNATURE_##ID, struct stock_signature, name, ours)

/* OpenSSL calls these without a context, so each scheme has its own. */
#define DEFINE_SCHEME(scheme, openssl_name, its_family)                                            \
    static struct signature_scheme scheme = {.name = (openssl_name), .family = &(its_family)};     \
    static void *scheme##_new(void *provider, const char *properties) {                            \
        (void)properties;                                                                          \
        return new_context(&(scheme), provider);                                                   \
    }                                                                                              \
    static const OSSL_PARAM *scheme##_settable(void *context, void *provider) {                    \
        return (scheme).stock.settable(stock_of(context), provider);                               \
    }                                                                                              \
    static const OSSL_PARAM *scheme##_gettable(void *context, void *provider) {                    \
        return (scheme).stock.gettable(stock_of(context), provider);                               \
    }                                                                                              \
    static const struct hook scheme##_hooks[] = {                                                  \
        REPLACE(NEWCTX, new_context, scheme##_new),                                                \
        REPLACE(SETTABLE_CTX_PARAMS, settable, scheme##_settable),                                 \
        REPLACE(GETTABLE_CTX_PARAMS, gettable, scheme##_gettable),                                 \
        HOOK_END,                                                                                  \
    }

DEFINE_SCHEME(ed448, "ED448", hc_ed448_family);
DEFINE_SCHEME(ecdsa, "ECDSA", hc_ecdsa_family);
/* OpenSSL 3.4 and later also name the hash with the algorithm. */
DEFINE_SCHEME(ed448ph, "ED448ph", hc_ed448_family);
DEFINE_SCHEME(ecdsa_sha224, "ECDSA-SHA2-224", hc_ecdsa_family);
DEFINE_SCHEME(ecdsa_sha256, "ECDSA-SHA2-256", hc_ecdsa_family);
DEFINE_SCHEME(ecdsa_sha384, "ECDSA-SHA2-384", hc_ecdsa_family);
DEFINE_SCHEME(ecdsa_sha512, "ECDSA-SHA2-512", hc_ecdsa_family);

static void offer(struct algorithm_list *list, struct signature_scheme *scheme,
                  const struct hook *own) {
    const struct hook *const hooks[] = {own, scheme->family->hooks, common_hooks, NULL};
    if (hc_is_offered(scheme->family->type)) {
        hc_offer(list, OSSL_OP_SIGNATURE, scheme->name, &scheme->stock, hooks);
    }
}

void hc_offer_signatures(struct algorithm_list *list) {
    offer(list, &ed448, ed448_hooks);
    offer(list, &ed448ph, ed448ph_hooks);
    offer(list, &ecdsa, ecdsa_hooks);
    offer(list, &ecdsa_sha224, ecdsa_sha224_hooks);
    offer(list, &ecdsa_sha256, ecdsa_sha256_hooks);
    offer(list, &ecdsa_sha384, ecdsa_sha384_hooks);
    offer(list, &ecdsa_sha512, ecdsa_sha512_hooks);
}
