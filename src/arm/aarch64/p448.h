/* AArch64 takes the NEON kernels too. Adding a scalar 64-bit product to a column costs it four
 * instructions, and the same work in two-lane 32-bit products costs two. */
#ifndef HC_ARM_AARCH64_P448_H
#define HC_ARM_AARCH64_P448_H

#include "arm/neon/p448.h"

#endif
