/* p25519 with one operation in each of four lanes. codegen/vector/fma describes the limbs. */
#ifndef HC_FMA_P25519_LANES_H
#define HC_FMA_P25519_LANES_H

#include "field/generated/p25519.h"
#include "x86_64/fma/generated/p25519.h"

#include "x86_64/fma/row.h"

#include "x86_64/vector/lanes.h"

#include "field/field.h"

#endif
