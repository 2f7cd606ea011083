/* The public field GF(2^251). An element's first 32 bytes are its encoding; the rest is zero. */
#ifndef HC_SCHEME_GF251_H
#define HC_SCHEME_GF251_H

#include "highcurve/field_gf251.h"

highcurve_status hc_gf251_decode(highcurve_field_gf251 *r, const uint8_t *bytes);
void hc_gf251_add(highcurve_field_gf251 *r, const highcurve_field_gf251 *a,
                  const highcurve_field_gf251 *b, size_t count);
void hc_gf251_mul(highcurve_field_gf251 *r, const highcurve_field_gf251 *a,
                  const highcurve_field_gf251 *b, size_t count);
void hc_gf251_square(highcurve_field_gf251 *r, const highcurve_field_gf251 *a, size_t count);
void hc_gf251_invert(highcurve_field_gf251 *r, const highcurve_field_gf251 *a, size_t count);
void hc_gf251_sqrt(highcurve_field_gf251 *r, const highcurve_field_gf251 *a, size_t count);
int hc_gf251_equal(const highcurve_field_gf251 *a, const highcurve_field_gf251 *b);

#endif
