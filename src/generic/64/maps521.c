/* Hashing to P-521. */
#include "generic/64/p521.h"

#include "curve/map/sswu521.h"

const hc_maps521_ops hc_generic64_maps521 = MAPS521_OPS;
