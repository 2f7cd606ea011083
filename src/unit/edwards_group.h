/* The group of an Edwards curve: sums and multiples of a caller's points. */
#ifndef HC_UNIT_EDWARDS_GROUP_H
#define HC_UNIT_EDWARDS_GROUP_H

#include "unit/edwards_entries.h"
#include "unit/edwards_sums.h"

#include "curve/mul/window.h"
#include "curve/point/edwards_held.h"
#include "job/maps.h"

static void group_add(uint64_t *r, const uint64_t *a, const uint64_t *b, bool subtract) {
    held_add(r, a, b, subtract);
}
HC_EXPORT(group_add);

static void edwards_sum(hc_projective *r, const hc_projective *points, const hc_scalar *k,
                        size_t count) {
    window_term terms[count];
    for (size_t i = 0; i < count; i++) {
        odd_multiples(terms[i].multiples, WINDOW_MULTIPLES, &points[i]);
        window_set_scalars(&terms[i], &k[i], 1);
    }
    point sum;
    window_sum(&sum, terms, count);
    point_to_standard(r, &sum);
}
HC_EXPORT(edwards_sum);

static void group_sum_vartime(hc_projective *r, const hc_scalar *b, const hc_projective *points,
                              const hc_scalar *k, size_t count) {
    edwards_sum_vartime(r, b, points, k, count);
}
HC_EXPORT(group_sum_vartime);

/* ---- A caller's comb ---- */

typedef point walker;
typedef addend step;
#define walker_double point_double
#define walker_add point_add
#define step_from addend_from_point

HC_INLINE void step_negate(step *r) {
    addend_negate_if(r, UINT64_MAX);
}

#include "unit/caller_comb.h"

static void group_precompute(uint64_t *table, const hc_projective *standard) {
    point tooth;
    point_from_standard(&tooth, standard);
    make_caller_comb(table, &tooth);
}
HC_EXPORT(group_precompute);

static void group_comb(hc_projective *r, const uint64_t *table, const hc_scalar *k) {
    const hc_comb callers = caller_comb(table);
    point p;
    comb_multiply(&p, table != NULL ? &callers : &CURVE_COMB, k, 1);
    point_to_standard(r, &p);
    hc_projective_or_identity(r); /* a table of zeros gives z = 0 */
}
HC_EXPORT(group_comb);

#endif
