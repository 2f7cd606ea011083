/* The bracket of scope.h around a single call, which must not be inlined. */
#ifndef HC_API_SCOPED_H
#define HC_API_SCOPED_H

#include "api/scope.h"
#include "highcurve/status.h"

/* Bytes of stack that a map to or from a curve uses, or a product in vector lanes. */
enum { HC_STACK_MAP = 8 * 1024 };

#define HC_SCOPED(stack_bytes, call)                                                               \
    do {                                                                                           \
        const hc_scope scope = hc_scope_enter();                                                   \
        call;                                                                                      \
        hc_scope_leave(scope, stack_bytes);                                                        \
    } while (0)

/* The same, and then returns the call's status. */
#define HC_RETURN_SCOPED(stack_bytes, call)                                                        \
    do {                                                                                           \
        highcurve_status status;                                                                   \
        HC_SCOPED(stack_bytes, status = (call));                                                   \
        return status;                                                                             \
    } while (0)

/* The bracket in two parts, for a secret that is passed by value. Held across the scope's entry, it
 * could be spilled to the public function's frame, which is not erased. So that function starts
 * with the call, as HC_THEN_ERASE, and the one that it calls does its work as HC_IN_MODE. */
#define HC_THEN_ERASE(stack_bytes, call)                                                           \
    do {                                                                                           \
        call;                                                                                      \
        hc_scope_leave(hc_scope_enter(), stack_bytes);                                             \
    } while (0)

#define HC_IN_MODE(work)                                                                           \
    do {                                                                                           \
        const hc_cpu_mode caller_mode = hc_cpu_enter_constant_time();                              \
        work;                                                                                      \
        hc_cpu_restore_mode(caller_mode);                                                          \
    } while (0)

#endif
