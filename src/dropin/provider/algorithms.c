#include "algorithms.h"

bool hc_is_offered(const struct key_type *type) {
    const bool operates =
        (type == &hc_x448_keys && hc_takes_over(X448_SHARED)) ||
        (type == &hc_x25519_keys && hc_takes_over(X25519_SHARED)) ||
        (type == &hc_ed448_keys && (hc_takes_over(ED448_SIGN) || hc_takes_over(ED448_VERIFY))) ||
        (type == &hc_ec_keys &&
         (hc_takes_over(P521_SHARED) || hc_takes_over(P521_SIGN) || hc_takes_over(P521_VERIFY)));
    return operates || hc_takes_over(type->keypair_operation);
}

void hc_offer(struct algorithm_list *list, int operation, const char *name, void *kept,
              const struct hook *const hooks[]) {
    const OSSL_ALGORITHM *stock = hc_stock_algorithms(operation);
    while (stock->algorithm_names != NULL && !hc_is_named(stock, name)) {
        stock++;
    }
    if (stock->algorithm_names == NULL || list->count == MAX_ALGORITHMS) {
        return;
    }
    struct dispatch *ours = &list->functions[list->count];
    for (; *hooks != NULL; hooks++) {
        hc_hook(ours, kept, stock->implementation, *hooks);
    }
    list->algorithms[list->count++] =
        (OSSL_ALGORITHM){stock->algorithm_names, "provider=highcurve", ours->functions,
                         stock->algorithm_description};
}
