/* How the 32-bit backends cut each prime into limbs. The limbs are balanced: one of n bits is about
 * 2^(n - 1) in size, with either sign, which gives a column four times the room. */
#ifndef HC_GENERIC_32_RADIX_H
#define HC_GENERIC_32_RADIX_H

#include <stdint.h>

/* LIMB_WRAP(i) is what limb i gains from a carry out of the last limb. */
#if FE_BITS == 448
#define FE_LIMBS 16
#define FE_LIMB_WEIGHT(i) (28 * (i))
#define LIMB_WRAP(i) ((i) == 0 || (i) == 8 ? 1 : 0)
#elif FE_BITS == 521
/* The limbs hold half the value, and the last has 27 bits. A product of two halves must then be
 * doubled, which makes its limb i + 20 worth 2 * 2^520 = 1 times limb i. */
#define FE_LIMBS 20
#define FE_LIMB_WEIGHT(i) (26 * (i) + 1)
#define LIMB_WRAP(i) ((i) == 0 ? 1 : 0)
#elif FE_BITS == 255
#define FE_LIMBS 10
#define FE_LIMB_WEIGHT(i) ((51 * (i) + 1) / 2)
#define LIMB_WRAP(i) ((i) == 0 ? 19 : 0)
#endif

#define LIMB_END(i) ((i) == FE_LIMBS - 1 ? FE_BITS + FE_LIMB_WEIGHT(0) : FE_LIMB_WEIGHT((i) + 1))
#define LIMB_BITS(i) (LIMB_END(i) - FE_LIMB_WEIGHT(i))
#define LIMB_HALF(i) (INT32_C(1) << (LIMB_BITS(i) - 1))

/* The last carries leave at most 2^11 on top of a limb. */
#define FE_LIMB_MAX(i, m) ((m) * (LIMB_HALF(i) + (1 << 11)))
#define FE_LIMB_MIN(i, m) (-FE_LIMB_MAX(i, m))

enum { HALF = FE_LIMBS / 2 };

typedef int32_t fe_limb;

#endif
