/* Prepared public keys on an Edwards curve. */
#ifndef HC_UNIT_EDWARDS_PREPARE_H
#define HC_UNIT_EDWARDS_PREPARE_H

#include "unit/edwards_entries.h"

#include "curve/point/isogeny.h"
#include "unit/prepared.h"

static void edwards_prepare(uint64_t table[HC_PREPARED_TABLE_WORDS], const hc_affine *key) {
    FE_ENTER();
    point start;
    point_from_standard(&start, &(const hc_projective){key->x, key->y, {{1}}});
    for (size_t part = 0; part < PREPARED_PARTS; part++) {
        fe x[PREPARED_MULTIPLES], y[PREPARED_MULTIPLES], z[PREPARED_MULTIPLES];
        point multiple = start;
        addend twice;
        point_double(&start, 1);
        addend_from_point(&twice, &start);
        for (size_t i = 0; i < PREPARED_MULTIPLES; i++) {
            entry_start(&x[i], &y[i], &z[i], &multiple);
            point_add(&multiple, &twice);
        }
        fe_invert_many(z, PREPARED_MULTIPLES);
        for (size_t i = 0; i < PREPARED_MULTIPLES; i++) {
            hc_element entry[ENTRY_COORDINATES];
            entry_finish(entry, &x[i], &y[i], &z[i]);
            prepared_store(table + part * PREPARED_PART_WORDS, i, entry);
        }
        point_double(&start, PREPARED_SPLIT - 1);
    }
}
HC_EXPORT(edwards_prepare);

static void edwards_prepared_sum_vartime(hc_affine *r, const hc_scalar *b, const uint64_t *table,
                                         const hc_scalar *k) {
    FE_ENTER();
    point sum, second;
    comb_multiply(&sum, &CURVE_COMB, b, 1);
    if (prepared_multiply_vartime(&second, table, k)) {
        addend term;
        addend_from_point(&term, &second);
        point_add(&sum, &term);
    }
    fe x, y, z;
    point_store_standard(&x, &y, &z, &sum);
    fe_invert(&z, &z);
    chunk_store_products(&r->x, 0, &x, &z, 1);
    chunk_store_products(&r->y, 0, &y, &z, 1);
}
HC_EXPORT(edwards_prepared_sum_vartime);

#endif
