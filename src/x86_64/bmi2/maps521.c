/* Hashing to P-521. */
#include "x86_64/bmi2/p521.h"

#include "curve/map/sswu521.h"

const hc_maps521_ops hc_bmi2_maps521 = MAPS521_OPS;
