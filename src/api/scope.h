/* The bracket around every public function that handles a secret:
 *
 *     const hc_scope scope = hc_scope_enter();
 *     const highcurve_status status = hc_some_scheme(...);
 *     hc_scope_leave(scope, HC_STACK_CALL);
 *
 * The work in between must be a call that is not inlined, so that its locals and spills lie below
 * the public function's frame. Leaving erases that stack and the scratch registers, so the code
 * inside need not wipe its own locals. */
#ifndef HC_API_SCOPE_H
#define HC_API_SCOPE_H

#include <stddef.h>
#include <string.h>

#include "base/compiler.h"
#include "base/secret.h"
#include "dispatch/cpu.h"

/* Bytes of stack to erase: no less than the work uses, and within the promised 32 and 112 KiB. */
enum {
    HC_STACK_SMALL = 3 * 1024,   /* a hash, or a few field or scalar operations */
    HC_STACK_CALL = 28 * 1024,   /* a single operation */
    HC_STACK_BATCH = 108 * 1024, /* a batch */
};

typedef struct {
    hc_cpu_mode caller_mode;
} hc_scope;

static inline hc_scope hc_scope_enter(void) {
    return (hc_scope){hc_cpu_enter_constant_time()};
}

void hc_scope_clear_registers(void);

/* Inlined, so that the array starts exactly where the work's frames did: a function of its own
 * would have padding that it could not erase. The registers go first, since a prologue may push a
 * scratch register just to align the stack. hc_wipe will not do, as its prologue would push saved
 * registers below the array, and one of those may hold a secret result. */
HC_INLINE void hc_scope_leave(hc_scope scope, size_t stack_bytes) {
    hc_scope_clear_registers();
    __asm__ volatile(""
                     : "+r"(stack_bytes)
                     :
                     : "memory"); /* a constant would fix the array's place */
    unsigned char dead_frames[stack_bytes];
    memset(dead_frames, 0, stack_bytes);
    __asm__ volatile("" : : "r"(dead_frames) : "memory");
    hc_cpu_restore_mode(scope.caller_mode);
}

#endif
