/* Prepared public keys on a Weierstrass curve. */
#ifndef HC_UNIT_WEIERSTRASS_PREPARE_H
#define HC_UNIT_WEIERSTRASS_PREPARE_H

#include "unit/weierstrass_public.h"

#include "unit/prepared.h"

static void weierstrass_prepare(uint64_t table[HC_PREPARED_TABLE_WORDS], const hc_affine *q) {
    hc_affine start = *q;
    for (size_t part = 0; part < PREPARED_PARTS; part++) {
        addend multiples[PREPARED_MULTIPLES];
        point p;
        jacobian j;
        odd_multiples(multiples, PREPARED_MULTIPLES, &start, 1);
        for (size_t i = PREPARED_MULTIPLES; i-- > 0;) {
            hc_element entry[ENTRY_COORDINATES];
            point_from_addend(&p, &multiples[i]);
            jacobian_from_point(&j, &p);
            packed_scatter(&entry[0], 0, 1, &j.x);
            packed_scatter(&entry[1], 0, 1, &j.y);
            prepared_store(table + part * PREPARED_PART_WORDS, i, entry);
        }
        point_double(&p, PREPARED_SPLIT);
        jacobian_from_point(&j, &p);
        store_affine(&start, &j.x, &j.y, &j.z, 1);
    }
}
HC_EXPORT(weierstrass_prepare);

/* r = a G + b Q, or false if any addition was exceptional. */
HC_OUTLINE bool prepared_sum_vartime(jacobian *r, const hc_scalar *a, const hc_scalar *b,
                                     const uint64_t *table) {
    point p;
    jacobian second;
    if (hc_scalar_is_zero(a) || !prepared_multiply_vartime(&p, table, b))
        return false;
    jacobian_from_point(&second, &p);
    comb_multiply(&p, &CURVE_COMB, a, 1);
    jacobian_from_point(r, &p);

    /* An addition does not depend on the curve's coefficients, so it may be done on the isomorphic
     * curve where the second point is affine. */
    addend affine;
    jacobian_scale(&r->x, &r->y, &second.z);
    point_load(&p, &r->x, &r->y, &r->z);
    addend_from_affine(&affine, &second.x, &second.y);
    point_add(&p, &affine);
    jacobian_from_point(r, &p);
    fe_mul(&r->z, &r->z, &second.z);
    return !fe_is_zero(&r->z);
}

static bool weierstrass_prepared_verify_vartime(const hc_scalar *a, const hc_scalar *b,
                                                const hc_affine *q, const uint64_t *table,
                                                const hc_element *xs, size_t count) {
    jacobian sum;
    return prepared_sum_vartime(&sum, a, b, table) ? has_x_among_vartime(&sum, xs, count)
                                                   : weierstrass_verify_vartime(a, b, q, xs, count);
}
HC_EXPORT(weierstrass_prepared_verify_vartime);

#endif
