/* p = 2^255 - 19 in 5 signed limbs of 51 bits. */
#ifndef HC_GENERIC_64_P25519_H
#define HC_GENERIC_64_P25519_H

#include "field/p25519.h"

#include "generic/64/wrapped.h"

/* With X = 4 (2^51 + 2^28), a factor is at most 19X < 2^58 in size and a column at most
 * 77 X^2 < 2^113. The last is at most 5 X^2, so its carry is below 2^62 once wrapped. */
#define FE_HEADROOM 4

/* Schoolbook, 25 products. */
HC_OUTLINE void limbs_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    fe_limbs result;
    hc_int128 column = 0;
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++) {
        HC_UNROLL
        for (int j = 0; j < FE_LIMBS; j++)
            column += product(a->limb[j], diagonal(b, i - j));
        result.limb[i] = take_limb(&column);
    }
    finish_wrapped(r, &result, column);
}

#include "field/field.h"

#endif
