/* What Ali's Techniques 2 and 3 share (section 4.3): the matrix (X0, 2 X1; X1, X0) is split into
 *
 *     P1 = (X0 + X1) Y0,   P2 = X0 (Y1 - Y0),   P3 = X1 (2 Y1 - Y0),
 *
 * and P2 and P3 are split three ways, for 54 products each. */
#ifndef HC_PAPERS_HALVES32_H
#define HC_PAPERS_HALVES32_H

#include "fields/tmvp32.h"

/* Sums of X0 reach 6L, and meet signed vectors. Those of X1 are at most 3L, as are its vectors. */
SCHOOLBOOK(mixed_sign_3, 3, mixed_sign_product)
THREE_WAY(times_x0, 3, mixed_sign_3, signed_3)
THREE_WAY(times_x1, 3, signed_3, signed_3)

/* The includer defines this, for entries of at most 2L + 126 from the diagonal down and 3L above.
 */
HC_INLINE void times_sum(tm_column *out, const tm_entry *t, const tm_entry *v);

HC_INLINE void toeplitz_18(tm_column *out, const tm_entry *t, const tm_entry *v) {
    tm_entry sums[17], difference[9], stretched[9];
    tm_column p1[9];
    EACH (k, -8, 9)
        sums[k + 8] = t[k] + t[k + 9];
    EACH (i, 0, 9) {
        difference[i] = v[i + 9] - v[i];
        stretched[i] = v[i + 9] + difference[i];
    }
    times_sum(p1, sums + 8, v);
    times_x1(out, t + 9, stretched);
    times_x0(out + 9, t, difference);
    EACH (i, 0, 18)
        out[i] += p1[i % 9];
}

#endif
