/* OpenSSL's default provider, called "stock" here, on which ours is a thin layer.
 *
 * Our keys are stock's key objects, and each of our contexts holds one of stock's. So stock parses
 * every parameter and raises every error. We step in for the curve arithmetic alone, and only when
 * we understand all that was asked; otherwise the call goes on to stock. */
#ifndef HC_PROVIDER_STOCK_H
#define HC_PROVIDER_STOCK_H

#include <openssl/core_dispatch.h>
#include <openssl/types.h>

#include <stdbool.h>
#include <stddef.h>

/* Stock lives in a library context of its own, where no fetch can come back to us. It is loaded
 * once and kept until the process ends, since any thread may hold random generators in it. */
bool hc_stock_load(void);
OSSL_LIB_CTX *hc_stock_library(void);
OSSL_PROVIDER *hc_stock_provider(void);

/* Stock's provider context. It serves as ours too, so that functions which take nothing else need
 * no wrapper. */
void *hc_stock_context(void);

/* Stock's algorithms for an operation. The list ends with null names. */
const OSSL_ALGORITHM *hc_stock_algorithms(int operation);

/* Whether `name` is among an algorithm's names. */
bool hc_is_named(const OSSL_ALGORITHM *algorithm, const char *name);

/* What becomes of one of stock's functions. */
struct hook {
    int id;
    void (*replacement)(void); /* null to offer stock's own */
    ptrdiff_t member;          /* the offset at which to keep stock's, or -1 */
};

#define HOOK_PASS(id)                                                                              \
    { id, NULL, -1 }
#define HOOK_KEEP(id, type, name)                                                                  \
    { id, NULL, offsetof(type, name) }
#define HOOK_REPLACE(id, type, name, replacement)                                                  \
    { id, (void (*)(void))(replacement), offsetof(type, name) }
#define HOOK_END                                                                                   \
    { 0, NULL, -1 }

enum { MAX_FUNCTIONS = 40 };

struct dispatch {
    OSSL_DISPATCH functions[MAX_FUNCTIONS + 1];
    size_t count;
};

/* Adds to `ours` each function that both `stock` and `hooks` have and `ours` lacks, and stores
 * stock's pointers in the struct `kept`. A function that a later OpenSSL adds is thus left out,
 * rather than handed a context that it would misread. */
void hc_hook(struct dispatch *ours, void *kept, const OSSL_DISPATCH *stock,
             const struct hook *hooks);

/* Whether `params` sets something that stock lists as `settable` and that is not among the names
 * `known`, which end with null. */
bool hc_sets_unknown(const OSSL_PARAM params[], const OSSL_PARAM settable[],
                     const char *const known[]);

/* Whether `param` is the string `text`, in either case. */
bool hc_param_is(const OSSL_PARAM *param, const char *text);

#endif
