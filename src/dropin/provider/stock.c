#include "stock.h"

#include <openssl/crypto.h>
#include <openssl/params.h>
#include <openssl/provider.h>

#include <string.h>

static OSSL_LIB_CTX *library;
static OSSL_PROVIDER *provider;

bool hc_stock_load(void) {
    library = OSSL_LIB_CTX_new();
    provider = library == NULL ? NULL : OSSL_PROVIDER_load(library, "default");
    return provider != NULL;
}

OSSL_LIB_CTX *hc_stock_library(void) {
    return library;
}

OSSL_PROVIDER *hc_stock_provider(void) {
    return provider;
}

void *hc_stock_context(void) {
    return OSSL_PROVIDER_get0_provider_ctx(provider);
}

const OSSL_ALGORITHM *hc_stock_algorithms(int operation) {
    static const OSSL_ALGORITHM none[1];
    int no_cache = 0;
    const OSSL_ALGORITHM *list = OSSL_PROVIDER_query_operation(provider, operation, &no_cache);
    return list == NULL ? none : list;
}

/* Names are ASCII, whatever the program's locale makes of the letter I. */
static bool equal_in_either_case(const char *a, size_t length, const char *b) {
    if (length != strlen(b)) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        const bool is_letter = (b[i] | 32) >= 'a' && (b[i] | 32) <= 'z';
        if (a[i] != b[i] && !(is_letter && (a[i] ^ 32) == b[i])) {
            return false;
        }
    }
    return true;
}

bool hc_is_named(const OSSL_ALGORITHM *algorithm, const char *name) {
    for (const char *names = algorithm->algorithm_names; *names != '\0';) {
        const size_t length = strcspn(names, ":");
        if (equal_in_either_case(names, length, name)) {
            return true;
        }
        names += length + (names[length] == ':');
    }
    return false;
}

static const OSSL_DISPATCH *find_function(const OSSL_DISPATCH *functions, int id) {
    for (; functions->function_id != 0; functions++) {
        if (functions->function_id == id) {
            return functions;
        }
    }
    return NULL;
}

void hc_hook(struct dispatch *ours, void *kept, const OSSL_DISPATCH *stock,
             const struct hook *hooks) {
    for (const struct hook *hook = hooks; hook->id != 0 && ours->count < MAX_FUNCTIONS; hook++) {
        const OSSL_DISPATCH *original = find_function(stock, hook->id);
        if (original == NULL) {
            continue;
        }
        if (hook->member >= 0) {
            memcpy((char *)kept + hook->member, &original->function, sizeof original->function);
        }
        if (find_function(ours->functions, hook->id) == NULL) {
            ours->functions[ours->count++] = (OSSL_DISPATCH){
                hook->id, hook->replacement != NULL ? hook->replacement : original->function};
        }
    }
}

static bool is_listed(const char *name, const char *const names[]) {
    while (*names != NULL && strcmp(*names, name) != 0) {
        names++;
    }
    return *names != NULL;
}

bool hc_sets_unknown(const OSSL_PARAM params[], const OSSL_PARAM settable[],
                     const char *const known[]) {
    for (const OSSL_PARAM *param = params; param != NULL && param->key != NULL; param++) {
        if (!is_listed(param->key, known) &&
            OSSL_PARAM_locate_const(settable, param->key) != NULL) {
            return true;
        }
    }
    return false;
}

bool hc_param_is(const OSSL_PARAM *param, const char *text) {
    return param->data_type == OSSL_PARAM_UTF8_STRING && param->data != NULL &&
           equal_in_either_case(param->data, strnlen(param->data, param->data_size), text);
}
