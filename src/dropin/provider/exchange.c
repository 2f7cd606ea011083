/* Key exchange: X448, X25519 and ECDH. */
#include "algorithms.h"

#include "common/trace.h"

#include <highcurve/x25519.h>
#include <highcurve/x448.h>

#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/params.h>

struct stock_exchange {
    OSSL_FUNC_keyexch_newctx_fn *new_context;
    OSSL_FUNC_keyexch_freectx_fn *free_context;
    OSSL_FUNC_keyexch_dupctx_fn *copy_context;
    OSSL_FUNC_keyexch_init_fn *init;
    OSSL_FUNC_keyexch_set_peer_fn *set_peer;
    OSSL_FUNC_keyexch_derive_fn *derive;
    OSSL_FUNC_keyexch_set_ctx_params_fn *set_params;
    OSSL_FUNC_keyexch_settable_ctx_params_fn *settable;
    OSSL_FUNC_keyexch_get_ctx_params_fn *get_params;
    OSSL_FUNC_keyexch_gettable_ctx_params_fn *gettable;
};

struct scheme {
    const char *name;
    const struct key_type *type;
    enum operation operation;
    highcurve_status (*shared)(uint8_t *shared, const uint8_t *secret_key, const uint8_t *peer_key);
    struct stock_exchange stock;
};

static struct scheme x448 = {"X448", &hc_x448_keys, X448_SHARED, highcurve_x448_shared, {0}};
static struct scheme x25519 = {
    "X25519", &hc_x25519_keys, X25519_SHARED, highcurve_x25519_shared, {0}};
static struct scheme ecdh = {"ECDH", &hc_ec_keys, P521_SHARED, highcurve_p521_shared, {0}};

/* Stock's context holds a reference to each key, which keeps it alive for us too. */
struct exchange {
    const struct scheme *scheme;
    void *stock;
    void *key;
    void *peer;
    bool left_to_stock;
};

/* A copy of `model` around the context `stock`, which may be null. */
static void *wrap(const struct exchange *model, void *stock) {
    struct exchange *exchange = stock == NULL ? NULL : OPENSSL_memdup(model, sizeof *model);
    if (exchange != NULL) {
        exchange->stock = stock;
    } else if (stock != NULL) {
        model->scheme->stock.free_context(stock);
    }
    return exchange;
}

static void *copy_context(void *context) {
    const struct exchange *exchange = context;
    return wrap(exchange, exchange->scheme->stock.copy_context(exchange->stock));
}

static void free_context(void *context) {
    struct exchange *exchange = context;
    if (exchange != NULL) {
        exchange->scheme->stock.free_context(exchange->stock);
        OPENSSL_free(exchange);
    }
}

/* The cofactor mode changes nothing on P-521. Anything else, such as a KDF, is stock's to do. */
static void note_params(struct exchange *exchange, const OSSL_PARAM params[]) {
    static const char *const known[] = {OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, NULL};
    const struct stock_exchange *stock = &exchange->scheme->stock;
    if (params != NULL && stock->settable != NULL) {
        exchange->left_to_stock |=
            hc_sets_unknown(params, stock->settable(exchange->stock, hc_stock_context()), known);
    }
}

static int init(void *context, void *key, const OSSL_PARAM params[]) {
    struct exchange *exchange = context;
    const struct scheme *scheme = exchange->scheme;
    const int result = scheme->stock.init(exchange->stock, key, params);
    exchange->key = key;
    exchange->left_to_stock =
        result <= 0 || !hc_takes_over(scheme->operation) || !hc_key_is_ours(scheme->type, key);
    note_params(exchange, params);
    return result;
}

static int set_peer(void *context, void *peer) {
    struct exchange *exchange = context;
    const int result = exchange->scheme->stock.set_peer(exchange->stock, peer);
    exchange->peer = result > 0 ? peer : NULL;
    return result;
}

static bool derive_here(const struct exchange *exchange, uint8_t *shared) {
    const struct scheme *scheme = exchange->scheme;
    uint8_t secret_key[MAX_SECRET_BYTES];
    uint8_t peer_key[MAX_PUBLIC_BYTES];
    const bool done = hc_key_secret(secret_key, scheme->type, exchange->key) &&
                      hc_key_public(peer_key, scheme->type, exchange->peer) &&
                      hc_completed(hc_operation_name(scheme->operation),
                                   scheme->shared(shared, secret_key, peer_key));
    highcurve_wipe(secret_key, sizeof secret_key);
    return done;
}

static int derive(void *context, unsigned char *shared, size_t *length, size_t capacity) {
    const struct exchange *exchange = context;
    /* On these curves a shared secret is as long as a secret key. */
    const size_t bytes = exchange->scheme->type->secret_bytes;
    if (!exchange->left_to_stock && shared != NULL && capacity >= bytes &&
        derive_here(exchange, shared)) {
        *length = bytes;
        return 1;
    }
    return exchange->scheme->stock.derive(exchange->stock, shared, length, capacity);
}

static int set_params(void *context, const OSSL_PARAM params[]) {
    struct exchange *exchange = context;
    note_params(exchange, params);
    return exchange->scheme->stock.set_params(exchange->stock, params);
}

static int get_params(void *context, OSSL_PARAM params[]) {
    const struct exchange *exchange = context;
    return exchange->scheme->stock.get_params(exchange->stock, params);
}

static void *stock_of(const struct exchange *exchange) {
    return exchange == NULL ? NULL : exchange->stock;
}

#define REPLACE(ID, name, ours)                                                                    \
    HOOK_REPLACE(OSSL_FUNC_KEYEXCH_##ID, struct stock_exchange, name, ours)

static const struct hook common_hooks[] = {
    REPLACE(FREECTX, free_context, free_context),
    REPLACE(DUPCTX, copy_context, copy_context),
    REPLACE(INIT, init, init),
    REPLACE(SET_PEER, set_peer, set_peer),
    REPLACE(DERIVE, derive, derive),
    REPLACE(SET_CTX_PARAMS, set_params, set_params),
    REPLACE(GET_CTX_PARAMS, get_params, get_params),
    HOOK_END,
};

/* OpenSSL calls these without a context, so each scheme has its own. */
#define DEFINE_HOOKS(name)                                                                         \
    static void *name##_new(void *provider) {                                                      \
        const struct exchange blank = {.scheme = &(name), .left_to_stock = true};                  \
        return wrap(&blank, (name).stock.new_context(provider));                                   \
    }                                                                                              \
    static const OSSL_PARAM *name##_settable(void *context, void *provider) {                      \
        return (name).stock.settable(stock_of(context), provider);                                 \
    }                                                                                              \
    static const OSSL_PARAM *name##_gettable(void *context, void *provider) {                      \
        return (name).stock.gettable(stock_of(context), provider);                                 \
    }                                                                                              \
    static const struct hook name##_hooks[] = {                                                    \
        REPLACE(NEWCTX, new_context, name##_new),                                                  \
        REPLACE(SETTABLE_CTX_PARAMS, settable, name##_settable),                                   \
        REPLACE(GETTABLE_CTX_PARAMS, gettable, name##_gettable),                                   \
        HOOK_END,                                                                                  \
    }

DEFINE_HOOKS(x448);
DEFINE_HOOKS(x25519);
DEFINE_HOOKS(ecdh);

static void offer(struct algorithm_list *list, struct scheme *scheme, const struct hook *own) {
    const struct hook *const hooks[] = {own, common_hooks, NULL};
    if (hc_is_offered(scheme->type)) {
        hc_offer(list, OSSL_OP_KEYEXCH, scheme->name, &scheme->stock, hooks);
    }
}

void hc_offer_key_exchange(struct algorithm_list *list) {
    offer(list, &x448, x448_hooks);
    offer(list, &x25519, x25519_hooks);
    offer(list, &ecdh, ecdh_hooks);
}
