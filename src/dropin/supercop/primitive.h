/* The highcurve names for the curve that the folder's api.h chooses with HC_PRIMITIVE. */
#ifndef HC_SUPERCOP_PRIMITIVE_H
#define HC_SUPERCOP_PRIMITIVE_H

#include "api.h"

#include <highcurve.h>

#define HC_JOIN(curve, name) highcurve_##curve##_##name
#define HC_EXPAND_AND_JOIN(curve, name) HC_JOIN(curve, name)
#define PRIMITIVE(name) HC_EXPAND_AND_JOIN(HC_PRIMITIVE, name)

/* SUPERCOP's success is 0, and its failure -1. */
static inline int outcome(highcurve_status status) {
    return status == HIGHCURVE_OK ? 0 : -1;
}

#endif
