/* The primitives of field/gf251/carryless.h in portable C, over the includer's
 *
 *   word_mul(a, b), word_sqr(a)    carry-less, from 64 bits to a lane
 */
#ifndef HC_GENERIC_GF251_LANE_H
#define HC_GENERIC_GF251_LANE_H

#define LANE_IN_SOFTWARE

HC_INLINE lane word_sparse(uint64_t a, uint64_t k) {
    uint64_t low = 0, high = 0;
    HC_UNROLL
    for (unsigned n = 0; n < GF251_SPARSE_TERMS; n++) {
        const unsigned exponent = sparse_exponent(k, n);
        if (exponent < 64) {
            low ^= a << exponent;
            high ^= a >> 1 >> (63 - exponent);
        }
    }
    return (lane){low, high};
}

HC_INLINE lane lane_mul_low(lane a, lane b) {
    return word_mul(a[0], b[0]);
}

HC_INLINE lane lane_mul_high(lane a, lane b) {
    return word_mul(a[1], b[1]);
}

HC_INLINE lane lane_sqr_low(lane a) {
    return word_sqr(a[0]);
}

HC_INLINE lane lane_sqr_high(lane a) {
    return word_sqr(a[1]);
}

HC_INLINE lane lane_sparse_low(lane a, uint64_t k) {
    return word_sparse(a[0], k);
}

HC_INLINE lane lane_sparse_high(lane a, uint64_t k) {
    return word_sparse(a[1], k);
}

HC_INLINE lane lane_middle(lane a, lane b) {
    return (lane){a[1], b[0]};
}

#endif
