/* The NEON kernels, for the reason given in p448.h. */
#ifndef HC_ARM_AARCH64_P521_H
#define HC_ARM_AARCH64_P521_H

#include "arm/neon/p521.h"

#endif
