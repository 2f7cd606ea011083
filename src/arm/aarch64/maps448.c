/* decaf448, and hashing to edwards448 and curve448. */
#include "arm/aarch64/p448.h"

#include "curve/map/decaf448.h"

const hc_maps448_ops hc_aarch64_maps448 = MAPS448_OPS;
