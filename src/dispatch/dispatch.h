/* Run-time dispatch. Each stage of an operation, such as a hash or a whole multiplication, looks up
 * its unit. Only canonical values pass between stages, so a change of selection harms none.
 *
 *     const hc_montgomery_ops *ops = hc_unit(hc_dispatch_now(), HC_SLOT_X448);
 */
#ifndef HC_DISPATCH_DISPATCH_H
#define HC_DISPATCH_DISPATCH_H

#include <stdbool.h>

#include "dispatch/cpu.h"
#include "dispatch/slots.h"

/* From slowest to fastest: a slot goes to the last backend that fills it and that the CPU runs. */
typedef enum {
    HC_BACKEND_GENERIC32,
    HC_BACKEND_GENERIC64,
    HC_BACKEND_SSE2,
    HC_BACKEND_BMI2,
    HC_BACKEND_ADX,
    HC_BACKEND_AVX2,
    HC_BACKEND_PCLMUL,
    HC_BACKEND_VPCLMUL,
    HC_BACKEND_NEON,
    HC_BACKEND_AARCH64,
    HC_BACKEND_PMULL,
    HC_BACKEND_COUNT,
    HC_BACKEND_AUTO = HC_BACKEND_COUNT
} hc_backend;

typedef struct {
    uint16_t features;
    uint8_t selected; /* an hc_backend */
    bool bad_environment;
} hc_dispatch;

hc_dispatch hc_dispatch_now(void);

static inline hc_features hc_dispatch_features(void) {
    return hc_dispatch_now().features;
}

/* Selects a backend, or "auto". False if this CPU runs none of that name. */
bool hc_dispatch_select(const char *name);

/* For tests: counts features as present that an emulator runs but does not report. */
void hc_dispatch_assume(hc_features features);

const char *hc_backend_name(hc_backend backend);

/* Whether a backend is built, and can run on a CPU with these features. */
bool hc_backend_runs(hc_backend backend, hc_features features);

hc_backend hc_backend_for(hc_dispatch dispatch, hc_slot slot);

/* The table of operations in a slot, of the type that slots.h gives. */
const void *hc_unit(hc_dispatch dispatch, hc_slot slot);

/* The unit for `count` items: that of the slot's batch form, unless most lanes would be idle. */
static inline const void *hc_unit_for_count(hc_dispatch dispatch, hc_slot slot, size_t count) {
    return hc_unit(dispatch, count >= 3 ? (hc_slot)(slot + 1) : slot);
}

/* How many of the items left to take as the next group. One or two past a multiple of four are kept
 * back, so that they go to the single form and do not cost a whole row of lanes. */
static inline size_t hc_group_size(size_t left) {
    if (left >= HC_GROUP)
        return HC_GROUP;
    return left > 4 && left % 4 != 3 ? left - left % 4 : left;
}

#endif
