/* decaf448, and hashing to edwards448 and curve448. */
#include "arm/aarch64/p448.h"

#include "curve/map/decaf448.h"

const hc_maps448_ops hc_maps448_aarch64 = MAPS448_OPS;
