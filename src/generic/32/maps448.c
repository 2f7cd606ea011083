/* decaf448, and hashing to edwards448 and curve448. */
#include "generic/32/p448.h"

#include "curve/map/decaf448.h"

const hc_maps448_ops hc_maps448_generic32 = MAPS448_OPS;
