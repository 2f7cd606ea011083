/* Inverses of `fe`. The inverse of 0 is 0. */
#ifndef HC_FIELD_INVERSE_H
#define HC_FIELD_INVERSE_H

#include "field/field.h"

/* The inverse of the first lane, in every lane. */
HC_INLINE void fe_invert_first(fe *r, const fe *a) {
    hc_element value;
    fe_store(&value, a);
    hc_element_invert(&value, &value, &FE_PRIME);
    fe_load(r, &value);
}

HC_OUTLINE void fe_invert(fe *r, const fe *a) {
    if (FE_LANES == 1) {
        fe_invert_first(r, a);
        return;
    }

    /* Lanes share an inversion: each multiplies it by all the others, with 1 in place of a zero. */
    const fe_word zero = fe_is_zero(a);
    hc_element twice_over[2 * FE_LANES];
    fe others, factor = *a;
    fe_set(&others, 1);
    fe_select(&factor, &others, zero);
    fe_scatter(twice_over, sizeof twice_over[0], FE_LANES, &factor);
    memcpy(twice_over + FE_LANES, twice_over, sizeof twice_over / 2);
    for (int turn = 1; turn <= FE_LANES; turn++) {
        fe_gather(&factor, twice_over + turn, sizeof twice_over[0], FE_LANES);
        fe_mul(turn < FE_LANES ? &others : &factor, &others, &factor);
    }
    fe_invert_first(&factor, &factor);
    fe_mul(r, &factor, &others);
    fe_set(&factor, 0);
    fe_select(r, &factor, zero);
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
    inverse = one;
    for (size_t i = 0; i < count; i++) { /* products[i] = that of the values before i */
        was_zero[i] = fe_is_zero(&values[i]);
        fe_select(&values[i], &one, was_zero[i]);
        products[i] = inverse;
        fe_mul(&inverse, &inverse, &values[i]);
    }
    fe_invert(&inverse, &inverse);
    for (size_t i = count; i-- > 0;) {
        fe_mul(&products[i], &products[i], &inverse);
        fe_mul(&inverse, &inverse, &values[i]);
        values[i] = products[i];
        fe_select(&values[i], &zero, was_zero[i]);
    }
}

#endif
