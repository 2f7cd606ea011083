/* A product from three Toeplitz blocks of half the size. Both halves get a shared block times
 * a0 + a1, and each gets a block of its own times one half of a.
 *
 * The prime gives block_entry(block, is_below, b0, b1) from limb k of the halves of b: the entry k
 * places below the diagonal, or else HALF - k places above it. OWN_FACTOR(half) is the half of a
 * that a half's own block takes, and finish_halves adds the two last carries. */
#ifndef HC_GENERIC_32_KARATSUBA_H
#define HC_GENERIC_32_KARATSUBA_H

/* Adds row i of a block times v. A row needs the entries of the row before it and one more, so
 * going through the blocks one at a time keeps their operands in registers. */
HC_INLINE column64 add_row(column64 column, int block, int i, const limb32 *v, const fe_limbs *b) {
    HC_UNROLL
    for (int j = 0; j < HALF; j++) {
        const int k = j <= i ? i - j : i - j + HALF;
        column =
            add_product(column, v[j], block_entry(block, j <= i, b->limb[k], b->limb[k + HALF]));
    }
    return column;
}

HC_OUTLINE void limbs_mul(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    limb32 sum[HALF];
    column64 shared[HALF], carries[2];
    fe_limbs result;
    HC_UNROLL
    for (int j = 0; j < HALF; j++)
        sum[j] = a->limb[j] + a->limb[j + HALF];
    HC_UNROLL
    for (int i = 0; i < HALF; i++) {
        shared[i] = add_row(ZERO_COLUMN, SHARED_BLOCK, i, sum, b);
    }

    HC_UNROLL
    for (int half = 0; half < 2; half++) {
        __asm__ volatile("" : : : "memory"); /* loading again is cheaper than spilling */
        carries[half] = ZERO_COLUMN;
        HC_UNROLL
        for (int i = 0; i < HALF; i++) {
            carries[half] = add_columns(
                carries[half], add_row(shared[i], half, i, a->limb + OWN_FACTOR(half) * HALF, b));
            result.limb[half * HALF + i] = take_limb(&carries[half], half * HALF + i);
        }
    }
    finish_halves(&result, carries[0], carries[1]);
    *r = result;
}

#endif
