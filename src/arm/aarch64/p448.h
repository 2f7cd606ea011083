/* AArch64 takes the NEON kernels too. A scalar 64-bit product costs it four instructions, two of
 * them on a multiplier that most cores do not pipeline, and a two-lane 32-bit product costs one. */
#ifndef HC_ARM_AARCH64_P448_H
#define HC_ARM_AARCH64_P448_H

#include "arm/neon/p448.h"

#endif
