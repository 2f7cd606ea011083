/* Hashing to P-521. */
#include "generic/32/p521.h"

#include "curve/map/sswu521.h"

const hc_maps521_ops hc_generic32_maps521 = MAPS521_OPS;
