#include "api/scope.h"

#include "dispatch/dispatch.h"

void hc_scope_clear_registers(void) {
    hc_cpu_clear_registers(hc_dispatch_features());
}
