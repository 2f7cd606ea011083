/* What the public `select` calls do. */
#ifndef HC_API_SELECT_H
#define HC_API_SELECT_H

#include "api/scoped.h"
#include "base/mask.h"

HC_OUTLINE void select_words(uint64_t *r, int condition, const uint64_t *a, const uint64_t *b,
                             size_t count) {
    const uint64_t take_b = hc_mask_zero((unsigned)condition);
    for (size_t i = 0; i < count; i++)
        r[i] = hc_select(take_b, b[i], a[i]);
}

/* r = condition ? a : b. The condition is secret too, so it is spent before any other call, across
 * which it would be kept in this frame. A selection needs no data-independent timing mode. */
HC_INLINE void hc_select_words(uint64_t *r, int condition, const uint64_t *a, const uint64_t *b,
                               size_t count) {
    select_words(r, condition, a, b, count);
    hc_scope_leave(hc_scope_enter(), HC_STACK_SMALL);
}

#endif
