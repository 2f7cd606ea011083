#include "grp/convolution.h"

#include "methods.h"

void hc_paper_convolve_11(uint64_t columns[22], const int64_t x[11], const int64_t y[11]) {
    HC_UNROLL
    for (uint32_t i = 0; i < 11; i++) {
        const wide column = unrolled_column(x, y, 11, i);
        columns[2 * i] = wide_low(column);
        columns[2 * i + 1] = wide_high(column);
    }
}
