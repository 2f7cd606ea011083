/* One scalar a lane, and its bits and signed digits. Positions are public. */
#ifndef HC_CURVE_MUL_SCALAR_LANES_H
#define HC_CURVE_MUL_SCALAR_LANES_H

#include "curve/mul/recode.h"
#include "field/field.h"

typedef struct {
    fe_word word[HC_SCALAR_WORDS];
} scalar_lanes;

/* Loads up to FE_LANES of `count` scalars, and repeats the last in any lanes left over. */
HC_INLINE void scalars_gather(scalar_lanes *r, const hc_scalar *k, size_t count) {
    for (int i = 0; i < HC_SCALAR_WORDS; i++) {
        uint64_t lanes[FE_LANES];
        for (size_t lane = 0; lane < FE_LANES; lane++)
            lanes[lane] = k[lane < count ? lane : count - 1].word[i];
        r->word[i] = word_load(lanes);
    }
}

/* The same, as the signs of hc_recode_signs. */
HC_INLINE void scalars_gather_signs(scalar_lanes *r, const hc_scalar *k, size_t count,
                                    const hc_order *order, unsigned bits) {
    hc_scalar signs[FE_LANES];
    for (size_t lane = 0; lane < FE_LANES; lane++)
        hc_recode_signs(&signs[lane], &k[lane < count ? lane : count - 1], order, bits);
    scalars_gather(r, signs, FE_LANES);
}

HC_INLINE fe_word scalars_bit(const scalar_lanes *k, unsigned position) {
    return k->word[position / 64] >> position % 64 & 1;
}

/* A choice among the sums whose last term is plus, and the mask of negating it. */
typedef struct {
    fe_word index, negative;
} signed_digit;

/* The digit made of `width` signs that lie `spacing` apart. */
HC_INLINE signed_digit scalars_digit(const scalar_lanes *signs, unsigned position, unsigned spacing,
                                     unsigned width) {
    const fe_word negative = word_mask_bit(~scalars_bit(signs, position + (width - 1) * spacing));
    fe_word index = word_splat(0);
    for (unsigned i = 0; i + 1 < width; i++)
        index |= ((scalars_bit(signs, position + i * spacing) ^ negative) & 1) << i;
    return (signed_digit){index, negative};
}

#endif
