#include "highcurve/ed521.h"

#include "api/eddsa.h"

HC_DEFINE_EDDSA(ed521, HIGHCURVE_ED521_PUBLIC_KEY_BYTES)
