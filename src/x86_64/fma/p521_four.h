/* p521 for four lanes within one operation, with a scalar field for set-up and finish. */
#ifndef HC_FMA_P521_FOUR_H
#define HC_FMA_P521_FOUR_H

#include "x86_64/bmi2/p521.h"

#include "x86_64/fma/generated/p521.h"

#include "x86_64/fma/row.h"

#include "x86_64/vector/four.h"

#include "field/field4.h"

#endif
