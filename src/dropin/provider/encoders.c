/* OpenSSL writes one of our keys by exporting it to the default provider's encoders. That fails for
 * an EC key if the program selects the key without its parameters, though the same call works on a
 * key of the default provider's. For those calls alone, we offer stock's encoders as our own. */
#include "algorithms.h"

#include <stdio.h>
#include <string.h>

static struct stock_encoder {
    OSSL_FUNC_encoder_does_selection_fn *does_selection;
    char properties[128];
} encoders[MAX_ALGORITHMS];

static int does_selection(const struct stock_encoder *stock, void *provider, int selection) {
    return (selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS) == 0 &&
           (stock->does_selection == NULL || stock->does_selection(provider, selection));
}

/* OpenSSL does not tell this function which encoder it means, so each has its own. */
#define EACH_ENCODER(X)                                                                            \
    X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15)
#define DEFINE_SELECTOR(index)                                                                     \
    static int selector_##index(void *provider, int selection) {                                   \
        return does_selection(&encoders[index], provider, selection);                              \
    }
#define LIST_SELECTOR(index) selector_##index,

EACH_ENCODER(DEFINE_SELECTOR)

static OSSL_FUNC_encoder_does_selection_fn *const selectors[] = {EACH_ENCODER(LIST_SELECTOR)};

_Static_assert(sizeof selectors / sizeof *selectors == MAX_ALGORITHMS, "one for each encoder");

/* Without import_object, these take no other provider's keys. */
static void offer(struct algorithm_list *list, const OSSL_ALGORITHM *stock,
                  const char *properties) {
    const size_t index = list->count++;
    struct stock_encoder *encoder = &encoders[index];
    struct dispatch *ours = &list->functions[index];
    const struct hook hooks[] = {
        HOOK_PASS(OSSL_FUNC_ENCODER_NEWCTX),
        HOOK_PASS(OSSL_FUNC_ENCODER_FREECTX),
        HOOK_PASS(OSSL_FUNC_ENCODER_SET_CTX_PARAMS),
        HOOK_PASS(OSSL_FUNC_ENCODER_SETTABLE_CTX_PARAMS),
        HOOK_PASS(OSSL_FUNC_ENCODER_ENCODE),
        HOOK_KEEP(OSSL_FUNC_ENCODER_DOES_SELECTION, struct stock_encoder, does_selection),
        HOOK_END,
    };
    ours->functions[ours->count++] =
        (OSSL_DISPATCH){OSSL_FUNC_ENCODER_DOES_SELECTION, (void (*)(void))selectors[index]};
    hc_hook(ours, encoder, stock->implementation, hooks);
    snprintf(encoder->properties, sizeof encoder->properties, "provider=highcurve%s", properties);
    list->algorithms[index] = (OSSL_ALGORITHM){stock->algorithm_names, encoder->properties,
                                               ours->functions, stock->algorithm_description};
}

void hc_offer_encoders(struct algorithm_list *list) {
    static const char prefix[] = "provider=default";
    if (!hc_is_offered(&hc_ec_keys)) {
        return;
    }
    for (const OSSL_ALGORITHM *stock = hc_stock_algorithms(OSSL_OP_ENCODER);
         stock->algorithm_names != NULL && list->count < MAX_ALGORITHMS; stock++) {
        if (hc_is_named(stock, hc_ec_keys.name) &&
            strncmp(stock->property_definition, prefix, strlen(prefix)) == 0) {
            offer(list, stock, stock->property_definition + strlen(prefix));
        }
    }
}
