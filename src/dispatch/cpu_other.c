/* Architectures that have portable backends only. */
#include "dispatch/cpu.h"

hc_features hc_cpu_detect(void) {
    return 0;
}

#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 12
__attribute__((zero_call_used_regs("all")))
#endif
void hc_cpu_clear_registers(hc_features features) {
    (void)features;
}

hc_cpu_mode hc_cpu_enter_constant_time(void) {
    return 0;
}

void hc_cpu_restore_mode(hc_cpu_mode mode) {
    (void)mode;
}
