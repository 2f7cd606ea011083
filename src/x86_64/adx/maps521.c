/* Hashing to P-521. */
#include "x86_64/adx/p521.h"

#include "curve/map/sswu521.h"

const hc_maps521_ops hc_adx_maps521 = MAPS521_OPS;
