/* Points of an Edwards curve from their y-coordinates. */
#ifndef HC_UNIT_EDWARDS_DECOMPRESS_H
#define HC_UNIT_EDWARDS_DECOMPRESS_H

#include "field/sqrt.h"
#include "job/curves.h"

/* x^2 = (1 - y^2) / (1 - d y^2). */
static uint32_t edwards_decompress(hc_affine *points, uint32_t signs, size_t count) {
    FE_ENTER();
    uint32_t valid = 0;
    for (size_t i = 0; i < count; i += FE_LANES) {
        fe one, x, u, v;
        fe_set(&one, 1);
        fe_gather(&u, &points[i].y, sizeof *points, count - i);
        fe_sqr(&u, &u);
        fe_mul_small(&v, &u, CURVE_MINUS_D);
        fe_sub(&u, &one, &u);
        fe_add(&v, &one, &v);
        fe_fit(&u, 2);
        fe_fit(&v, 2);
        const fe_word square = fe_sqrt_ratio(&x, &u, &v);

        uint64_t lanes[FE_LANES];
        for (size_t lane = 0; lane < FE_LANES; lane++)
            lanes[lane] = signs >> (i + lane);
        const fe_word negative = word_mask_bit(word_load(lanes));
        fe_word zero, odd;
        fe_classify(&zero, &odd, &x);
        fe_negate_if(&x, odd ^ negative);
        fe_scatter(&points[i].x, sizeof *points, count - i, &x);

        word_store(lanes, square & ~(zero & negative));
        for (size_t lane = 0; lane < FE_LANES && i + lane < count; lane++)
            valid |= (uint32_t)(lanes[lane] & 1) << (i + lane);
    }
    return valid;
}
HC_EXPORT(edwards_decompress);

#endif
