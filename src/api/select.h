/* What the public `select` calls do. */
#ifndef HC_API_SELECT_H
#define HC_API_SELECT_H

#include "api/scoped.h"
#include "base/mask.h"

HC_OUTLINE void select_words(uint64_t *r, int condition, const uint64_t *a, const uint64_t *b,
                             size_t count) {
    const hc_cpu_mode caller_mode = hc_cpu_enter_constant_time();
    const uint64_t take_b = hc_mask_zero((unsigned)condition);
    for (size_t i = 0; i < count; i++)
        r[i] = hc_select(take_b, b[i], a[i]);
    hc_cpu_restore_mode(caller_mode);
}

/* r = condition ? a : b. The condition is secret too. Held across the scope's entry it would lie in
 * the public function's frame, which is not erased, so the work comes first and sets its own mode.
 */
HC_INLINE void hc_select_words(uint64_t *r, int condition, const uint64_t *a, const uint64_t *b,
                               size_t count) {
    select_words(r, condition, a, b, count);
    hc_scope_leave(hc_scope_enter(), HC_STACK_SMALL);
}

#endif
