/* Between the words of the packed form and 32-bit limbs, for any layout of lanes. */
#ifndef HC_GENERIC_32_DIGITS_H
#define HC_GENERIC_32_DIGITS_H

#include "base/compiler.h"
#include "generic/32/radix.h"

#define LIMB_WORD(i) (FE_LIMB_WEIGHT(i) / FE_RADIX)
#define LIMB_OFFSET(i) (FE_LIMB_WEIGHT(i) % FE_RADIX)

/* The bits of limb i as an unsigned digit, which is not yet balanced. Bits below the first limb's
 * weight go on top of the last limb, as 2^521 = 1. */
HC_INLINE fe_word packed_digit(const fe_word words[FE_WORDS], int i) {
    fe_word digit = words[LIMB_WORD(i)] >> LIMB_OFFSET(i);
    if (LIMB_END(i) > FE_BITS)
        digit |= words[0] << (FE_BITS - FE_LIMB_WEIGHT(i));
    else if (LIMB_OFFSET(i) + LIMB_BITS(i) > FE_RADIX)
        digit |= words[LIMB_WORD(i) + 1] << (FE_RADIX - LIMB_OFFSET(i));
    return digit & ((UINT64_C(1) << LIMB_BITS(i)) - 1);
}

/* Adds limb i, extended by its sign, to the words. A word takes at most three limbs, and stays
 * below 2^61 in size: a limb that would end past it is split, unless the word is the last. */
HC_INLINE void packed_add_limb(fe_word words[FE_WORDS], int i, fe_word limb) {
    const int word = LIMB_WORD(i), room = FE_RADIX - LIMB_OFFSET(i);
    if (room < LIMB_BITS(i) && word + 1 < FE_WORDS) {
        const uint64_t bias = UINT64_C(1) << 31;
        words[word + 1] += ((limb + bias) >> room) - (bias >> room);
        limb &= (UINT64_C(1) << room) - 1;
    }
    words[word] += limb << LIMB_OFFSET(i);
}

#endif
