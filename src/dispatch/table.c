/* The dispatch table: static data, by slot and backend. */
#include "dispatch/dispatch.h"

static const struct {
    const char *name;
    hc_features needs;
} BACKENDS[HC_BACKEND_COUNT] = {
    [HC_BACKEND_GENERIC32] = {"generic32", 0},
    [HC_BACKEND_GENERIC64] = {"generic64", 0},
    [HC_BACKEND_SSE2] = {"sse2", HC_CPU_SSE2},
    [HC_BACKEND_BMI2] = {"bmi2", HC_CPU_BMI2},
    [HC_BACKEND_ADX] = {"adx", HC_CPU_BMI2 | HC_CPU_ADX},
    [HC_BACKEND_AVX2] = {"avx2", HC_CPU_BMI2 | HC_CPU_AVX2},
    [HC_BACKEND_PCLMUL] = {"pclmul", HC_CPU_PCLMUL},
    [HC_BACKEND_VPCLMUL] = {"vpclmul", HC_CPU_PCLMUL | HC_CPU_AVX2 | HC_CPU_VPCLMUL},
    [HC_BACKEND_NEON] = {"neon", HC_CPU_NEON},
    [HC_BACKEND_AARCH64] = {"aarch64", 0},
    [HC_BACKEND_PMULL] = {"pmull", HC_CPU_NEON | HC_CPU_PMULL},
};

#define SLOT(name, type) typedef type slot_type_##name;
HC_SLOTS(SLOT)
#undef SLOT

#define UNIT_AND_BATCH(backend, slot, table)                                                       \
    UNIT(backend, slot, table) UNIT(backend, slot##_BATCH, table)

#define UNIT(backend, slot, table) extern const slot_type_##slot table;
#include "dispatch/units.h"
#undef UNIT

static const void *const UNITS[HC_SLOT_COUNT][HC_BACKEND_COUNT] = {
#define UNIT(backend, slot, table) [HC_SLOT_##slot][HC_BACKEND_##backend] = &(table),
#include "dispatch/units.h" /* NOLINT(readability-duplicate-include) */
#undef UNIT
};

const char *hc_backend_name(hc_backend backend) {
    return BACKENDS[backend].name;
}

static bool is_supported(hc_backend backend, hc_features features) {
    return (BACKENDS[backend].needs & ~features) == 0;
}

bool hc_backend_runs(hc_backend backend, hc_features features) {
    for (hc_slot slot = 0; slot < HC_SLOT_COUNT; slot++)
        if (UNITS[slot][backend] != NULL)
            return is_supported(backend, features);
    return false;
}

hc_backend hc_backend_for(hc_dispatch dispatch, hc_slot slot) {
    hc_backend backend = HC_BACKEND_COUNT - 1;
    if (dispatch.selected != HC_BACKEND_AUTO) {
        if (UNITS[slot][dispatch.selected] != NULL)
            return dispatch.selected;
        backend = HC_BACKEND_GENERIC64;
    }
    while (backend != HC_BACKEND_GENERIC32 &&
           (UNITS[slot][backend] == NULL || !is_supported(backend, dispatch.features)))
        backend--;
    return backend;
}

const void *hc_unit(hc_dispatch dispatch, hc_slot slot) {
    return UNITS[slot][hc_backend_for(dispatch, slot)];
}
