/* p25519 for four lanes within one operation, with a scalar field for set-up and finish. */
#ifndef HC_FMA_P25519_FOUR_H
#define HC_FMA_P25519_FOUR_H

#include "generic/64/p25519.h"

#include "x86_64/fma/generated/p25519.h"

#include "x86_64/fma/row.h"

#include "x86_64/vector/four.h"

#include "field/field4.h"

#endif
