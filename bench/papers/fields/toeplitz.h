/* Toeplitz matrix-vector products, after section 2.3 of Ali, "Faster residue multiplication modulo
 * 521-bit Mersenne prime and application to ECC".
 *
 * Each macro defines `void name(tm_column *out, const tm_entry *t, const tm_entry *v)`, which sets
 * out[i] to the sum of t[i - j] v[j]. So t points at the main diagonal. The includer defines the
 * two types. They are macros so that every loop has a literal bound, and unrolls under any
 * compiler. */
#ifndef HC_PAPERS_TOEPLITZ_H
#define HC_PAPERS_TOEPLITZ_H

#include "base/compiler.h"

#define EACH(i, first, end) HC_UNROLL for (int i = (first); i < (end); i++)

/* clang-format off */
/* n rows, by n^2 uses of times(t, v). */
#define SCHOOLBOOK(name, n, times)                                                                 \
    HC_INLINE void name(tm_column *out, const tm_entry *t, const tm_entry *v) {                    \
        EACH (i, 0, n) {                                                                           \
            tm_column sum = 0;                                                                     \
            EACH (j, 0, n)                                                                         \
                sum += times(t[i - j], v[j]);                                                      \
            out[i] = sum;                                                                          \
        }                                                                                          \
    }

/* 2n rows, by formula (2.1). Two block products have sums for a matrix, and go to on_sums. One has
 * differences for a vector, and goes to on_differences. */
#define TWO_WAY(name, n, on_sums, on_differences)                                                  \
    HC_INLINE void name(tm_column *out, const tm_entry *t, const tm_entry *v) {                    \
        tm_entry sums[3 * (n) - 1], *sum = sums + (n) - 1, difference[n];                          \
        tm_column p1[n], p2[n], p3[n];                                                             \
        EACH (k, 1 - (n), 2 * (n))                                                                 \
            sum[k] = t[k - (n)] + t[k];                                                            \
        EACH (i, 0, n)                                                                             \
            difference[i] = v[i] - v[i + (n)];                                                     \
        on_differences(p1, t, difference);                                                         \
        on_sums(p2, sum, v + (n));                                                                 \
        on_sums(p3, sum + (n), v);                                                                 \
        EACH (i, 0, n) {                                                                           \
            out[i] = p2[i] + p1[i];                                                                \
            out[i + (n)] = p3[i] - p1[i];                                                          \
        }                                                                                          \
    }

/* 3n rows, by formula (2.2), with three block products of each kind. */
#define THREE_WAY(name, n, on_sums, on_differences)                                                \
    HC_INLINE void name(tm_column *out, const tm_entry *t, const tm_entry *v) {                    \
        tm_entry sums[4 * (n) - 1], *sum = sums + 2 * (n) - 1, v01[n], v02[n], v12[n];             \
        tm_column p1[n], p2[n], p3[n], p4[n], p5[n], p6[n];                                        \
        EACH (k, 1 - 2 * (n), 2 * (n))                                                             \
            sum[k] = t[k - (n)] + t[k] + t[k + (n)];                                               \
        EACH (i, 0, n) {                                                                           \
            v01[i] = v[i] - v[i + (n)];                                                            \
            v02[i] = v[i] - v[i + 2 * (n)];                                                        \
            v12[i] = v[i + (n)] - v[i + 2 * (n)];                                                  \
        }                                                                                          \
        on_differences(p3, t, v02);                                                                \
        on_differences(p4, t - (n), v12);                                                          \
        on_sums(p6, sum - (n), v + 2 * (n));                                                       \
        EACH (i, 0, n)                                                                             \
            out[i] = p3[i] + p4[i] + p6[i];                                                        \
        on_differences(p2, t + (n), v01);                                                          \
        on_sums(p5, sum, v + (n));                                                                 \
        EACH (i, 0, n)                                                                             \
            out[i + (n)] = p2[i] - p4[i] + p5[i];                                                  \
        on_sums(p1, sum + (n), v);                                                                 \
        EACH (i, 0, n)                                                                             \
            out[i + 2 * (n)] = p1[i] - p2[i] - p3[i];                                              \
    }
/* clang-format on */

#endif
