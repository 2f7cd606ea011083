/* A product from three Toeplitz blocks of half the size, as in the portable 32-bit fields. Both
 * halves get a shared block times a0 + a1, and each gets a block of its own times one half of a.
 *
 * The field's header gives the blocks' entries from limb k of b0 and b1. Those "below" lie k places
 * below the diagonal, and those "above" HALF - k places above it:
 *   shared_below(b0, b1), shared_above(b0, b1)
 *   own_above(b0, b1, half)
 *   own_below_negated(pair)     from the pair of own_above entries
 *   own_factors(pair)           the limbs of a that the two halves' own blocks take */
#ifndef HC_ARM_NEON_PAIRS_KARATSUBA_H
#define HC_ARM_NEON_PAIRS_KARATSUBA_H

#include "arm/neon/pairs_schoolbook.h"

enum { QUARTER = HALF / 2 };

/* The shared block, with rows i and i + QUARTER in the lanes of shared[i]. It also makes the pairs
 * of own_above entries, while it has the halves of b apart. */
HC_INLINE void multiply_shared(int64x2_t shared[QUARTER], int32x2_t own[HALF], const fe_limbs *a,
                               const fe_limbs *b) {
    int32x2_t sums[QUARTER];
    HC_UNROLL
    for (int j = 0; j < QUARTER; j++)
        sums[j] = vpadd_s32(a->pair[2 * j], a->pair[2 * j + 1]);

    HC_UNROLL
    for (int k = 0; k < QUARTER; k++) {
        const int32x2x2_t halves = vtrn_s32(b->pair[k], b->pair[k + QUARTER]);
        const int32x2_t b0 = halves.val[0], b1 = halves.val[1];
        const int32x2_t below = shared_below(b0, b1), above = shared_above(b0, b1);
        /* The diagonals k, k - QUARTER and k - HALF, each beside the one QUARTER further down. */
        const int32x2_t diagonals[3] = {below, vext_s32(above, below, 1), above};
        HC_UNROLL
        for (int j = 0; j < HALF; j++) {
            const int i = (j + k) % QUARTER;
            shared[i] = add_by_lane(shared[i], k == 0 && j < QUARTER, diagonals[(j + k) / QUARTER],
                                    sums[j / 2], j % 2);
        }
        const int32x2x2_t pairs = vtrn_s32(own_above(b0, b1, 0), own_above(b0, b1, 1));
        own[k] = pairs.val[0];
        own[k + QUARTER] = pairs.val[1];
    }
}

/* 3 HALF^2 / 2 two-lane products. */
HC_OUTLINE void limbs_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    int64x2_t shared[QUARTER] = {{0}};
    int32x2_t own[HALF], x[HALF];
    multiply_shared(shared, own, a, b);
    __asm__ volatile("" : : : "memory"); /* loading a again is cheaper than keeping it */
    HC_UNROLL
    for (int j = 0; j < HALF; j++)
        x[j] = own_factors(a->pair[j]);

    int64x2_t below = {0};
    HC_UNROLL
    for (int i = 0; i < HALF; i++) {
        const int64x2_t rows = shared[i % QUARTER];
        const int64x1_t row = i < QUARTER ? vget_low_s64(rows) : vget_high_s64(rows);
        int64x2_t sum = vcombine_s64(row, row);
        own[i] = own_below_negated(own[i]); /* from row i on, this diagonal is below */
        HC_UNROLL
        for (int j = HALF - 1; j >= 0; j--) {
            sum =
                j > i ? vmlal_s32(sum, x[j], own[i - j + HALF]) : vmlsl_s32(sum, x[j], own[i - j]);
            KEEP_TERM(sum);
        }
        take_columns(r, i, sum, &below);
    }
}

#endif
