/* Up to HC_GROUP items, held as rows of FE_LANES, that share one inversion. */
#ifndef HC_CURVE_UNIT_GROUP_H
#define HC_CURVE_UNIT_GROUP_H

#include "dispatch/ops.h"
#include "field/inverse.h"

enum { GROUP_ROWS = HC_GROUP / FE_LANES };
_Static_assert((int)GROUP_ROWS <= (int)FE_INVERT_MANY, "a group is inverted in one call");

HC_INLINE void group_invert(fe *rows, size_t count) {
    fe_invert_many(rows, (count + FE_LANES - 1) / FE_LANES);
}

/* Stores a b for each of `count` items, `stride` bytes apart. */
HC_OUTLINE void group_store_products(hc_element *first, size_t stride, const fe *a, const fe *b,
                                     size_t count) {
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES) {
        fe product;
        fe_mul(&product, &a[row], &b[row]);
        fe_scatter((hc_element *)(void *)((char *)first + i * stride), stride, count - i, &product);
    }
}

#endif
