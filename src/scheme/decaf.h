/* decaf448 on the public types. The public header states what each call does. */
#ifndef HC_SCHEME_DECAF_H
#define HC_SCHEME_DECAF_H

#include <stdbool.h>
#include <string.h>

#include "curve/scalar/scalar.h"
#include "highcurve/decaf448.h"

typedef highcurve_decaf448_point hc_decaf_point;
typedef highcurve_decaf448_scalar hc_decaf_scalar;

static inline hc_scalar hc_decaf_load_scalar(const hc_decaf_scalar *a) {
    hc_scalar r;
    memcpy(&r, a, sizeof r);
    return r;
}

static inline void hc_decaf_store_scalar(hc_decaf_scalar *r, const hc_scalar *a) {
    memset(r, 0, sizeof *r);
    memcpy(r, a, sizeof *a);
}

highcurve_status hc_decaf_decode(hc_decaf_point *r, const uint8_t *bytes);
void hc_decaf_encode(uint8_t *bytes, const hc_decaf_point *a);
void hc_decaf_add(hc_decaf_point *r, const hc_decaf_point *a, const hc_decaf_point *b,
                  bool subtract);
int hc_decaf_equal(const hc_decaf_point *a, const hc_decaf_point *b);

/* r = k P from the table of P, or k G if the table is null. */
void hc_decaf_comb(hc_decaf_point *r, const hc_decaf_scalar *k,
                   const highcurve_decaf448_table *table);
void hc_decaf_table_init(highcurve_decaf448_table *table, const hc_decaf_point *p);

/* r = a P + b Q, where b and Q may be null. */
void hc_decaf_short_sum(hc_decaf_point *r, const hc_decaf_scalar *a, const hc_decaf_point *p,
                        const hc_decaf_scalar *b, const hc_decaf_point *q);
void hc_decaf_base_sum_vartime(hc_decaf_point *r, const hc_decaf_scalar *a,
                               const hc_decaf_scalar *b, const hc_decaf_point *q);
void hc_decaf_long_sum(hc_decaf_point *r, const hc_decaf_scalar *scalars,
                       const hc_decaf_point *points, size_t count, bool vartime);

void hc_decaf_map(hc_decaf_point *r, const uint8_t *bytes);
highcurve_status hc_decaf_unmap(uint8_t *bytes, const hc_decaf_point *a, unsigned hint);
void hc_decaf_from_uniform(hc_decaf_point *r, const uint8_t *bytes);
highcurve_status hc_decaf_to_uniform(uint8_t *bytes, const hc_decaf_point *a);

#endif
