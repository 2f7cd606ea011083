#include "api/scope.h"

#include "base/compiler.h"
#include "base/secret.h"
#include "dispatch/dispatch.h"

/* Not inlined, and not instrumented, so that the array covers the frames that the work left. */
HC_NOINLINE __attribute__((no_sanitize_address)) void hc_scope_leave(hc_scope scope,
                                                                     size_t stack_bytes) {
    const hc_features features = hc_dispatch_features();
    unsigned char dead_frames[stack_bytes];
    hc_wipe(dead_frames, stack_bytes);
    hc_cpu_clear_registers(features);
    hc_cpu_restore_mode(scope.caller_mode);
}
