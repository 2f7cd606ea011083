/* What a batch reports: each item's status, if the caller wants them, and the first failure. */
#ifndef HC_SCHEME_OUTCOME_H
#define HC_SCHEME_OUTCOME_H

#include "highcurve/status.h"

typedef struct {
    highcurve_status *next; /* may be null */
    highcurve_status first_failure;
} hc_outcome;

/* Records the items' statuses, in order. */
static inline void hc_outcome_add(hc_outcome *outcome, highcurve_status status) {
    if (outcome->next != NULL)
        *outcome->next++ = status;
    if (outcome->first_failure == HIGHCURVE_OK)
        outcome->first_failure = status;
}

#endif
