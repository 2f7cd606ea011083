/* The module's entry point, and what OpenSSL asks of a provider as a whole. */
#include "algorithms.h"

#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/params.h>
#include <openssl/provider.h>

#include <string.h>

/* Written once, and then shared by every library context that loads the module. */
static struct algorithm_list key_management, key_exchange, signatures, encoders;
static bool is_ready;

static void prepare(void) {
    is_ready = hc_stock_load();
    if (is_ready) {
        hc_policy_decide();
        hc_offer_key_management(&key_management);
        hc_offer_key_exchange(&key_exchange);
        hc_offer_signatures(&signatures);
        hc_offer_encoders(&encoders);
    }
}

static const OSSL_ALGORITHM *query_operation(void *provider, int operation, int *no_cache) {
    (void)provider;
    *no_cache = 0;
    switch (operation) {
    case OSSL_OP_KEYMGMT:
        return key_management.algorithms;
    case OSSL_OP_KEYEXCH:
        return key_exchange.algorithms;
    case OSSL_OP_SIGNATURE:
        return signatures.algorithms;
    case OSSL_OP_ENCODER:
        return encoders.algorithms;
    default:
        return NULL;
    }
}

struct listener {
    OSSL_CALLBACK *callback;
    void *argument;
};

static int announce_if_ours(const OSSL_PARAM group[], void *argument) {
    const struct listener *listener = argument;
    const OSSL_PARAM *param = OSSL_PARAM_locate_const(group, OSSL_CAPABILITY_TLS_GROUP_ALG);
    const char *key_type = NULL;
    if (param != NULL && OSSL_PARAM_get_utf8_string_ptr(param, &key_type)) {
        for (size_t i = 0; i < key_management.count; i++) {
            if (hc_is_named(&key_management.algorithms[i], key_type)) {
                return listener->callback(group, listener->argument);
            }
        }
    }
    return 1;
}

/* libssl 3.0 uses a group only if the provider that manages its keys announces it. So we announce
 * all of stock's groups of our key types, P-256 included. */
static int get_capabilities(void *provider, const char *capability, OSSL_CALLBACK *callback,
                            void *argument) {
    struct listener listener = {callback, argument};
    (void)provider;
    return strcmp(capability, "TLS-GROUP") != 0 ||
           OSSL_PROVIDER_get_capabilities(hc_stock_provider(), capability, announce_if_ours,
                                          &listener);
}

static const OSSL_PARAM *gettable_params(void *provider) {
    static const OSSL_PARAM gettable[] = {OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_NAME, NULL, 0),
                                          OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_VERSION, NULL, 0),
                                          OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_BUILDINFO, NULL, 0),
                                          OSSL_PARAM_int(OSSL_PROV_PARAM_STATUS, NULL),
                                          OSSL_PARAM_END};
    (void)provider;
    return gettable;
}

static bool answer(OSSL_PARAM params[], const char *name, const char *text) {
    OSSL_PARAM *param = OSSL_PARAM_locate(params, name);
    return param == NULL || OSSL_PARAM_set_utf8_ptr(param, text);
}

/* The build information lists the operations that are taken over on this CPU. */
static int get_params(void *provider, OSSL_PARAM params[]) {
    OSSL_PARAM *status = OSSL_PARAM_locate(params, OSSL_PROV_PARAM_STATUS);
    (void)provider;
    return answer(params, OSSL_PROV_PARAM_NAME, "highcurve") &&
           answer(params, OSSL_PROV_PARAM_VERSION, highcurve_version()) &&
           answer(params, OSSL_PROV_PARAM_BUILDINFO, hc_policy_summary()) &&
           (status == NULL || OSSL_PARAM_set_int(status, 1));
}

int OSSL_provider_init(const OSSL_CORE_HANDLE *handle, const OSSL_DISPATCH *in,
                       const OSSL_DISPATCH **out, void **provctx) {
    static CRYPTO_ONCE once = CRYPTO_ONCE_STATIC_INIT;
    static const OSSL_DISPATCH functions[] = {
        {OSSL_FUNC_PROVIDER_QUERY_OPERATION, (void (*)(void))query_operation},
        {OSSL_FUNC_PROVIDER_GET_CAPABILITIES, (void (*)(void))get_capabilities},
        {OSSL_FUNC_PROVIDER_GETTABLE_PARAMS, (void (*)(void))gettable_params},
        {OSSL_FUNC_PROVIDER_GET_PARAMS, (void (*)(void))get_params},
        {0, NULL},
    };
    (void)handle;
    (void)in;
    if (!CRYPTO_THREAD_run_once(&once, prepare) || !is_ready) {
        return 0;
    }
    *out = functions;
    *provctx = hc_stock_context();
    return 1;
}
