/* The product (Algorithm 6): a cyclic convolution, and then q divisions of every limb by b.
 * Condition (7.1) keeps the columns within two words, and (7.2) makes the result reduced. */
#include "grp/grp.h"

#include "grp/convolution.h"

/* ---- Any parameters ---- */

/* Algorithm 4. As t = b c, the remainder of a limb is worth c b in the limb below. */
static void reduce_by_shift(wide *z, uint32_t n, const hc_grp *grp) {
    const uint32_t shift = grp->parameters.shift;
    const uint64_t mask = (UINT64_C(1) << shift) - 1;
    uint64_t remainder = wide_low(z[0]) & mask;
    for (uint32_t i = n; i-- > 0;) {
        const uint64_t from_above = grp->parameters.cofactor * remainder;
        remainder = wide_low(z[i]) & mask;
        z[i] = wide_add(wide_shift_down(z[i], shift), wide_of(0, from_above));
    }
}

/* Algorithm 2. Adding u[i] - t u[i + 1] to each limb changes nothing modulo t^(m + 1) - 1, and the
 * weights give the u[0] for which that clears every low word. */
static void reduce_by_word(wide *z, uint32_t n, const hc_grp *grp) {
    uint64_t u = 0;
    for (uint32_t i = 0; i < n; i++)
        u += grp->weights[i] * wide_low(z[i]);
    for (uint32_t i = n; i-- > 0;) {
        const wide v = wide_unsigned_product(grp->base, u);
        u = wide_low(v) - wide_low(z[i]);
        const uint64_t carry = wide_high(wide_add(wide_of(0, wide_low(z[i])), wide_of(0, u)));
        /* The quotient can have 65 bits, so it is summed in two words. */
        z[i] = wide_add(wide_from_signed(wide_high(z[i])), wide_from_signed(carry - wide_high(v)));
    }
}

static void multiply_any(int64_t *r, const hc_grp *grp, const int64_t *a, const int64_t *b) {
    const uint32_t n = grp->parameters.limbs;
    if (n == 0) /* the context failed to initialise */
        return;
    wide z[n];
    for (uint32_t i = 0; i < n; i++) {
        wide column = wide_of(0, 0);
        for (uint32_t j = 1; j <= n / 2; j++)
            column = wide_add(column, term(a, b, n, i, j));
        z[i] = column;
    }
    for (uint32_t round = 0; round < grp->parameters.reductions; round++) {
        if (grp->parameters.method == HIGHCURVE_GRP_BY_WORD)
            reduce_by_word(z, n, grp);
        else
            reduce_by_shift(z, n, grp);
    }
    for (uint32_t i = 0; i < n; i++)
        r[i] = (int64_t)wide_low(z[i]);
}

/* ---- Unrolled, for two reductions by shifting ---- */

/* Split into digits d0 + d1 b + d2 b^2, a column is d2 b + e after the first reduction, where
 * e = d1 + c (d0 of the column above) < 2^62. So both reductions stay within single words. */
HC_INLINE uint64_t low_part(wide column, uint64_t above, uint32_t shift, uint64_t cofactor) {
    const uint64_t mask = (UINT64_C(1) << shift) - 1;
    return (wide_low(wide_shift_down(column, shift)) & mask) + cofactor * (above & mask);
}

HC_INLINE uint64_t top_digit(wide column, uint32_t shift) {
    return shift < 32 ? wide_low(wide_shift_down(column, 2 * shift))
                      : (uint64_t)((int64_t)wide_high(column) >> (2 * shift - 64));
}

HC_INLINE void multiply_unrolled(int64_t *r, const int64_t *a, const int64_t *b, uint32_t n,
                                 uint32_t shift, uint64_t cofactor) {
    uint64_t low[UNROLLED_MAX], high[UNROLLED_MAX];
    HC_UNROLL
    for (uint32_t i = 0; i < UNROLLED_MAX; i++) {
        if (i >= n)
            continue;
        const wide column = unrolled_column(a, b, n, i);
        low[i] = wide_low(column);
        high[i] = wide_high(column);
        /* Storing each column and reading the factors again is cheaper than the compiler's spills.
         */
        __asm__("" : "+m"(low[i]), "+m"(high[i]) : : "memory");
    }

    /* One multiplication is cheaper than a shift and an addition. */
    cofactor = hc_barrier(cofactor);
    const uint64_t first = low_part(wide_of(high[0], low[0]), low[1], shift, cofactor);
    uint64_t e = first;
    HC_UNROLL
    for (uint32_t i = 0; i < UNROLLED_MAX; i++) {
        if (i >= n)
            continue;
        const uint32_t next = cyclic(i + 1, n), after = cyclic(i + 2, n);
        const uint64_t above =
            next == 0 ? first
                      : low_part(wide_of(high[next], low[next]), low[after], shift, cofactor);
        r[i] = (int64_t)(top_digit(wide_of(high[i], low[i]), shift) + (e >> shift) +
                         cofactor * (above & ((UINT64_C(1) << shift) - 1)));
        e = above;
    }
}

/* A kernel for each preset, and one for each of their sizes that reads t from the context. */
#define UNROLLED(KERNEL) GRP_PRESETS(KERNEL) KERNEL(5, 0, 0) KERNEL(7, 0, 0) KERNEL(11, 0, 0)

#define KERNEL(n, l, c)                                                                            \
    static void multiply_##n##_##l##_##c(int64_t *r, const hc_grp *grp, const int64_t *a,          \
                                         const int64_t *b) {                                       \
        multiply_unrolled(r, a, b, n, (c) ? (l) : grp->parameters.shift,                           \
                          (c) ? (c) : grp->parameters.cofactor);                                   \
    }
UNROLLED(KERNEL)
#undef KERNEL

static const struct {
    void (*multiply)(int64_t *r, const hc_grp *grp, const int64_t *a, const int64_t *b);
    uint32_t limbs, shift, cofactor;
} KERNELS[] = {{multiply_any, 0, 0, 0},
#define KERNEL(n, l, c) {multiply_##n##_##l##_##c, n, l, c},
               UNROLLED(KERNEL)
#undef KERNEL
};

/* The first unrolled kernel that fits, or else 0. */
uint32_t hc_grp_choose_kernel(const highcurve_grp_parameters *parameters) {
    if (parameters->method != HIGHCURVE_GRP_BY_SHIFT || parameters->reductions != 2)
        return 0;
    for (uint32_t i = 1; i < HC_COUNT(KERNELS); i++)
        if (KERNELS[i].limbs == parameters->limbs &&
            (KERNELS[i].cofactor == 0 || (KERNELS[i].shift == parameters->shift &&
                                          KERNELS[i].cofactor == parameters->cofactor)))
            return i;
    return 0;
}

/* An upper bound: the columns, and room for spills. */
size_t hc_grp_mul_stack(const hc_grp *grp) {
    return grp->parameters.limbs * sizeof(wide) + 512;
}

void hc_grp_mul(int64_t *r, const hc_grp *grp, const int64_t *a, const int64_t *b) {
    KERNELS[grp->kernel].multiply(r, grp, a, b);
}
