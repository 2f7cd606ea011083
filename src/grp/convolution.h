/* The cyclic convolution of Granger and Moss, which needs m (m + 1) / 2 products. */
#ifndef HC_GRP_CONVOLUTION_H
#define HC_GRP_CONVOLUTION_H

#include "grp/wide.h"

/* i mod n, for i < 2n. */
HC_INLINE uint32_t cyclic(uint32_t i, uint32_t n) {
    return i < n ? i : i - n;
}

/* Term j, from 1 to m / 2, of column i (Algorithm 1). Against the plain convolution, every column
 * lacks the same inner product of x and y, and equal limbs are a multiple of p. */
HC_INLINE wide term(const int64_t *x, const int64_t *y, uint32_t n, uint32_t i, uint32_t j) {
    const uint32_t h = (i & 1 ? i + n : i) / 2; /* i / 2 modulo n */
    const uint32_t below = cyclic(h + n - j, n), above = cyclic(h + j, n);
    return wide_signed_product((int64_t)((uint64_t)x[below] - (uint64_t)x[above]),
                               (int64_t)((uint64_t)y[above] - (uint64_t)y[below]));
}

/* Unrolled loops run to a literal bound, or clang would not unroll them fully. */
enum { UNROLLED_MAX = 11 };

/* Column i, where n and i are constants. */
HC_INLINE wide unrolled_column(const int64_t *x, const int64_t *y, uint32_t n, uint32_t i) {
    wide column = term(x, y, n, i, 1);
    HC_UNROLL
    for (uint32_t j = 2; j <= UNROLLED_MAX / 2; j++)
        if (j <= n / 2)
            column = wide_add(column, term(x, y, n, i, j));
    return column;
}

#endif
