/* The group of a Weierstrass curve: sums and multiples of a caller's points, of which any may be
 * the identity. */
#ifndef HC_UNIT_WEIERSTRASS_GROUP_H
#define HC_UNIT_WEIERSTRASS_GROUP_H

#include "unit/weierstrass_public.h"

#include "curve/point/weierstrass_complete.h"

HC_OUTLINE void xyz_load_held(xyz *r, const uint64_t *held) {
    fe_load_held(&r->x, held, 0, false);
    fe_load_held(&r->y, held, 1, false);
    fe_load_held(&r->z, held, 2, false);
}

static void group_add(uint64_t *r, const uint64_t *a, const uint64_t *b, bool subtract) {
    xyz p, q;
    xyz_load_held(&p, a);
    xyz_load_held(&q, b);
    if (subtract)
        fe_neg(&q.y, &q.y);
    xyz_add(&p, &p, &q);
    fe_store_held(r, &p.x, 0, false);
    fe_store_held(r, &p.y, 1, false);
    fe_store_held(r, &p.z, 2, false);
    hc_held_put(r, &(const hc_element){{0}}, 3, false);
}
HC_EXPORT(group_add);

static uint64_t group_equal(const uint64_t *a, const uint64_t *b) {
    xyz p, q;
    xyz_load_held(&p, a);
    xyz_load_held(&q, b);
    fe_mul(&p.x, &p.x, &q.z);
    fe_mul(&p.y, &p.y, &q.z);
    fe_mul(&q.x, &q.x, &p.z);
    fe_mul(&q.y, &q.y, &p.z);
    return fe_is_equal(&p.x, &q.x) & fe_is_equal(&p.y, &q.y);
}
HC_EXPORT(group_equal);

HC_EXPORT(group_to_affine);

/* (X / Z^2, Y / 2Z^3) is (2 X Z, Y, 2 Z^3). */
HC_OUTLINE void xyz_from_jacobian(xyz *r, const jacobian *p) {
    fe twice, zz;
    fe_plus(&twice, &p->z, &p->z);
    fe_sqr(&zz, &p->z);
    fe_mul(&r->x, &p->x, &twice);
    fe_mul(&r->z, &zz, &twice);
    r->y = p->y;
}

HC_INLINE void store_jacobian(hc_projective *r, const jacobian *p) {
    xyz projective;
    xyz_from_jacobian(&projective, p);
    xyz_store(r, &projective);
}

/* The tables of the terms that are not the identity. Gives their number. */
HC_OUTLINE size_t make_terms_vartime(wnaf_term *terms, addend *pool, const hc_projective *points,
                                     const hc_scalar *k, size_t count) {
    hc_affine affine[count];
    fe z[count], ratios[count][CO_Z_RATIOS(WNAF_MULTIPLES)];
    size_t made = 0;
    group_to_affine(affine, points, count);
    for (size_t i = 0; i < count; i++) {
        if (hc_element_is_zero(&points[i].z))
            continue;
        addend *const table = pool + made * WNAF_MULTIPLES;
        co_z_steps(table, WNAF_MULTIPLES, &z[made], ratios[made], &affine[i], 1);
        terms[made++] = wnaf_variable_term_vartime(table, WNAF_WIDTH, &k[i]);
    }
    if (made > 0)
        fe_invert_many(z, made);
    for (size_t i = 0; i < made; i++)
        co_z_to_affine(pool + i * WNAF_MULTIPLES, WNAF_MULTIPLES, &z[i], ratios[i]);
    return made;
}

static void group_sum_vartime(hc_projective *r, const hc_scalar *b, const hc_projective *points,
                              const hc_scalar *k, size_t count) {
    addend pool[count * WNAF_MULTIPLES + (count == 0)];
    wnaf_term terms[1 + count];
    wnaf_table_terms_vartime(terms, 1, &CURVE_MULTIPLES, b);
    const size_t made = count > 0 ? make_terms_vartime(terms + 1, pool, points, k, count) : 0;

    jacobian sum;
    if (finite_sum_vartime(&sum, terms, 1 + made))
        store_jacobian(r, &sum);
    else
        *r = (hc_projective){.y = {{1}}};
}
HC_EXPORT(group_sum_vartime);

/* ---- A caller's comb ---- */

typedef xyz walker;
typedef xyz step;

/* By way of Jacobian coordinates, (x z, 2 y z^2, z). The identity becomes (0, 0, 0), which every
 * formula keeps, so its table is all zeros. */
HC_OUTLINE void walker_double(walker *r, unsigned times) {
    jacobian j = {.z = r->z};
    point p;
    fe_mul(&j.x, &r->x, &r->z);
    fe_mul(&j.y, &r->y, &r->z);
    fe_mul(&j.y, &j.y, &r->z);
    fe_plus(&j.y, &j.y, &j.y);
    point_load(&p, &j.x, &j.y, &j.z);
    point_double(&p, times);
    jacobian_from_point(&j, &p);
    xyz_from_jacobian(r, &j);
}

HC_INLINE void walker_add(walker *r, const step *a) {
    xyz_add(r, r, a);
}

HC_INLINE void step_from(step *r, const walker *p) {
    *r = *p;
}

HC_INLINE void step_negate(step *r) {
    fe_neg(&r->y, &r->y);
}

HC_INLINE void entry_start(fe *x, fe *y, fe *z, const walker *p) {
    *x = p->x;
    *y = p->y;
    *z = p->z;
}

HC_INLINE void entry_finish(hc_element entry[ENTRY_COORDINATES], fe *x, fe *y, const fe *inverse) {
    fe_mul(x, x, inverse);
    fe_mul(y, y, inverse);
    fe_add(y, y, y);
    packed_scatter(&entry[0], 0, 1, x);
    packed_scatter(&entry[1], 0, 1, y);
}

#include "unit/caller_comb.h"

static void group_precompute(uint64_t *table, const hc_projective *p) {
    xyz tooth;
    xyz_load(&tooth, p);
    make_caller_comb(table, &tooth);
}
HC_EXPORT(group_precompute);

/* The comb takes neither 0 nor the identity, so its result is then replaced. A table starts with
 * the x of four different points, which are all 0 only in the identity's. */
static void group_comb(hc_projective *r, const uint64_t *table, const hc_scalar *k) {
    const hc_comb callers = caller_comb(table);
    uint64_t identity = hc_scalar_is_zero(k);
    hc_scalar nonzero = *k;
    nonzero.word[0] |= identity & 1;
    if (table != NULL)
        identity |= hc_mask_words_zero(table, (size_t)4 * FE_WORDS);

    point p;
    jacobian product;
    comb_multiply(&p, table != NULL ? &callers : &CURVE_COMB, &nonzero, 1);
    jacobian_from_point(&product, &p);
    store_jacobian(r, &product);
    hc_projective_select(r, &(const hc_projective){.y = {{1}}}, identity);
}
HC_EXPORT(group_comb);

#endif
