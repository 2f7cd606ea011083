/* p521 with one operation in each of four lanes. codegen/vector/fma describes the limbs. */
#ifndef HC_FMA_P521_LANES_H
#define HC_FMA_P521_LANES_H

#include "field/generated/p521.h"
#include "x86_64/fma/generated/p521.h"

#include "x86_64/fma/row.h"

#include "x86_64/vector/lanes.h"

#include "field/field.h"

#endif
