/* Sums of public multiples of a caller's points on an Edwards curve. */
#ifndef HC_UNIT_EDWARDS_SUMS_H
#define HC_UNIT_EDWARDS_SUMS_H

#include "unit/edwards.h"

#include "curve/mul/wnaf.h"
#include "curve/point/isogeny.h"

/* table = P, 3P, 5P, ..., on the twisted curve. */
HC_OUTLINE void odd_multiples(addend *table, unsigned count, const hc_projective *standard) {
    point p, doubled;
    addend twice;
    point_from_standard(&p, standard);
    doubled = p;
    point_double(&doubled, 1);
    addend_from_point(&twice, &doubled);
    addend_from_point(&table[0], &p);
    for (unsigned i = 1; i < count; i++) {
        point_add(&p, &twice);
        addend_from_point(&table[i], &p);
    }
}

/* Up to this many bits, a table of half the size saves as many additions as it costs. */
enum { SHORT_SCALAR_BITS = 128, SHORT_MULTIPLES = WNAF_MULTIPLES / 2 };

/* In batch verification, half the scalars are short. */
enum { MOST_ADDENDS = HC_SUM_VARTIME_TERMS / 2 * (WNAF_MULTIPLES + SHORT_MULTIPLES) };

/* The tables share a pool of `room` addends. A long scalar gets a full table while that leaves a
 * half one for each term to come. */
static void edwards_sum_vartime(hc_projective *r, const hc_scalar *b, const hc_projective *points,
                                const hc_scalar *k, size_t count) {
    FE_ENTER();
    size_t room = count * WNAF_MULTIPLES < MOST_ADDENDS ? count * WNAF_MULTIPLES : MOST_ADDENDS;
    addend addends[room + (count == 0)], *pool = addends;
    wnaf_term terms[2 + count];
    wnaf_table_terms_vartime(terms, 2, &CURVE_MULTIPLES, b);
    for (size_t i = 0; i < count; i++) {
        const bool full = hc_scalar_bits_vartime(&k[i]) > SHORT_SCALAR_BITS &&
                          room >= (count - i + 1) * SHORT_MULTIPLES;
        const unsigned size = full ? WNAF_MULTIPLES : SHORT_MULTIPLES;
        odd_multiples(pool, size, &points[i]);
        terms[2 + i] = wnaf_variable_term_vartime(pool, full ? WNAF_WIDTH : WNAF_WIDTH - 1, &k[i]);
        pool += size;
        room -= size;
    }

    point sum;
    if (wnaf_sum_vartime(&sum, terms, 2 + count, false))
        point_to_standard(r, &sum);
    else
        *r = (hc_projective){.y = {{1}}, .z = {{1}}};
}
HC_EXPORT(edwards_sum_vartime);

#endif
