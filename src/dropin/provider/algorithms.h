/* The provider's lists of algorithms. Each is made once, from stock's. */
#ifndef HC_PROVIDER_ALGORITHMS_H
#define HC_PROVIDER_ALGORITHMS_H

#include "keys.h"

enum { MAX_ALGORITHMS = 16 };

struct algorithm_list {
    OSSL_ALGORITHM algorithms[MAX_ALGORITHMS + 1];
    struct dispatch functions[MAX_ALGORITHMS];
    size_t count;
};

/* Whether highcurve takes over anything for keys of this type. If not, we offer nothing for them.
 */
bool hc_is_offered(const struct key_type *type);

/* Adds stock's algorithm `name`, if it has one, through each array of `hooks` up to a null.
 * See hc_hook for `kept`. */
void hc_offer(struct algorithm_list *list, int operation, const char *name, void *kept,
              const struct hook *const hooks[]);

void hc_offer_key_management(struct algorithm_list *list);
void hc_offer_key_exchange(struct algorithm_list *list);
void hc_offer_signatures(struct algorithm_list *list);
void hc_offer_encoders(struct algorithm_list *list);

#endif
