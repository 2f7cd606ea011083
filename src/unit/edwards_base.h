/* Multiples of an Edwards curve's base point. */
#ifndef HC_UNIT_EDWARDS_BASE_H
#define HC_UNIT_EDWARDS_BASE_H

#include "unit/edwards.h"

#include "curve/point/isogeny.h"

static void edwards_base(hc_affine *r, const hc_scalar *k, size_t count) {
    FE_ENTER();
    fe x[CHUNK_ROWS(count)], y[CHUNK_ROWS(count)], z[CHUNK_ROWS(count)];
    for (size_t row = 0, i = 0; i < count; row++, i += FE_LANES) {
        point p;
        comb_multiply(&p, &CURVE_COMB, &k[i], count - i);
        point_store_standard(&x[row], &y[row], &z[row], &p);
    }
    chunk_invert(z, count);
    chunk_store_products(&r->x, sizeof *r, x, z, count);
    chunk_store_products(&r->y, sizeof *r, y, z, count);
}
HC_EXPORT(edwards_base);

#endif
