/* Inverses of `fe`. The inverse of 0 is 0. */
#ifndef HC_FIELD_INVERSE_H
#define HC_FIELD_INVERSE_H

#include "field/field.h"

HC_OUTLINE void fe_invert(fe *r, const fe *a) {
    hc_element values[FE_LANES];
    fe_scatter(values, sizeof values[0], FE_LANES, a);
    for (int lane = 0; lane < FE_LANES; lane++)
        hc_element_invert(&values[lane], &values[lane], &FE_PRIME);
    fe_gather(r, values, sizeof values[0], FE_LANES);
}

enum { FE_INVERT_MANY = 32 / FE_LANES };

/* Inverts 1 to FE_INVERT_MANY factors in place, for one inversion and three products each
 * (Montgomery's trick). A zero is replaced by 1 meanwhile, so that it harms no other. */
HC_OUTLINE void fe_invert_many(fe *values, size_t count) {
    fe products[FE_INVERT_MANY], one, zero, inverse;
    fe_word was_zero[FE_INVERT_MANY];
    HC_ASSERT(count >= 1 && count <= FE_INVERT_MANY);
    if (count == 1) {
        fe_invert(values, values);
        return;
    }

    fe_set(&one, 1);
    fe_set(&zero, 0);
    products[0] = one;
    for (size_t i = 0; i < count; i++) { /* products[i] = that of the values before i */
        was_zero[i] = fe_is_zero(&values[i]);
        fe_select(&values[i], &one, was_zero[i]);
        fe_mul(i + 1 < count ? &products[i + 1] : &inverse, &products[i], &values[i]);
    }
    fe_invert(&inverse, &inverse);
    for (size_t i = count; i-- > 0;) {
        fe_mul2(&products[i], &products[i], &inverse, &inverse, &inverse, &values[i]);
        values[i] = products[i];
        fe_select(&values[i], &zero, was_zero[i]);
    }
}

#endif
