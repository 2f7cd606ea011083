/* The linear operations of a one-lane field whose fe_limbs is `fe_limb limb[FE_LIMBS]`, signed. */
#ifndef HC_FIELD_LIMBWISE_H
#define HC_FIELD_LIMBWISE_H

#include "base/compiler.h"

HC_INLINE void limbs_add(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        r->limb[i] = a->limb[i] + b->limb[i];
}

HC_INLINE void limbs_sub(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        r->limb[i] = a->limb[i] - b->limb[i];
}

HC_INLINE void limbs_select(fe_limbs *r, const fe_limbs *a, fe_word mask) {
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        r->limb[i] ^= (r->limb[i] ^ a->limb[i]) & (fe_limb)mask;
}

#endif
