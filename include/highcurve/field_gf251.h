/* Arithmetic in GF(2^251) = GF(2)[t] / (t^251 + t^7 + t^4 + t^2 + 1), with the calls of field.h.
 * All take constant time. All zero bytes make the element 0, and an output may be any of the
 * inputs.
 *
 * Bit i of the little-endian bytes is the coefficient of t^i. Bytes with any of bits 251 to 255 set
 * are HIGHCURVE_BAD_ARGUMENT, and decode to 0. Subtraction is addition. The inverse of 0 is 0.
 * Every element has exactly one square root, so the status of sqrt is always HIGHCURVE_OK. equal
 * returns 1 or 0, and select sets r = condition ? a : b.
 *
 * A batch does the same for each of `count` elements, and shares inversions. Its output is apart
 * from its inputs, or is exactly one of them. `results` may be null. */
#ifndef HIGHCURVE_FIELD_GF251_H
#define HIGHCURVE_FIELD_GF251_H

#include "status.h"

#define HIGHCURVE_FIELD_GF251_BYTES 32

#ifdef __cplusplus
extern "C" {
#endif

typedef struct highcurve_field_gf251 {
    uint64_t opaque[6];
} highcurve_field_gf251;

HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_field_gf251_decode(
    highcurve_field_gf251 *r, const uint8_t bytes[HIGHCURVE_FIELD_GF251_BYTES]);
HIGHCURVE_API void highcurve_field_gf251_encode(uint8_t bytes[HIGHCURVE_FIELD_GF251_BYTES],
                                                const highcurve_field_gf251 *a);
HIGHCURVE_API void highcurve_field_gf251_add(highcurve_field_gf251 *r,
                                             const highcurve_field_gf251 *a,
                                             const highcurve_field_gf251 *b);
HIGHCURVE_API void highcurve_field_gf251_sub(highcurve_field_gf251 *r,
                                             const highcurve_field_gf251 *a,
                                             const highcurve_field_gf251 *b);
HIGHCURVE_API void highcurve_field_gf251_mul(highcurve_field_gf251 *r,
                                             const highcurve_field_gf251 *a,
                                             const highcurve_field_gf251 *b);
HIGHCURVE_API void highcurve_field_gf251_square(highcurve_field_gf251 *r,
                                                const highcurve_field_gf251 *a);
HIGHCURVE_API void highcurve_field_gf251_invert(highcurve_field_gf251 *r,
                                                const highcurve_field_gf251 *a);
HIGHCURVE_API highcurve_status highcurve_field_gf251_sqrt(highcurve_field_gf251 *r,
                                                          const highcurve_field_gf251 *a);
HIGHCURVE_API HIGHCURVE_MUST_CHECK int highcurve_field_gf251_equal(const highcurve_field_gf251 *a,
                                                                   const highcurve_field_gf251 *b);
HIGHCURVE_API void highcurve_field_gf251_select(highcurve_field_gf251 *r, int condition,
                                                const highcurve_field_gf251 *a,
                                                const highcurve_field_gf251 *b);

HIGHCURVE_API void highcurve_field_gf251_add_batch(highcurve_field_gf251 *r,
                                                   const highcurve_field_gf251 *a,
                                                   const highcurve_field_gf251 *b, size_t count);
HIGHCURVE_API void highcurve_field_gf251_sub_batch(highcurve_field_gf251 *r,
                                                   const highcurve_field_gf251 *a,
                                                   const highcurve_field_gf251 *b, size_t count);
HIGHCURVE_API void highcurve_field_gf251_mul_batch(highcurve_field_gf251 *r,
                                                   const highcurve_field_gf251 *a,
                                                   const highcurve_field_gf251 *b, size_t count);
HIGHCURVE_API void highcurve_field_gf251_square_batch(highcurve_field_gf251 *r,
                                                      const highcurve_field_gf251 *a, size_t count);
HIGHCURVE_API void highcurve_field_gf251_invert_batch(highcurve_field_gf251 *r,
                                                      const highcurve_field_gf251 *a, size_t count);
HIGHCURVE_API highcurve_status highcurve_field_gf251_sqrt_batch(highcurve_field_gf251 *r,
                                                                const highcurve_field_gf251 *a,
                                                                size_t count,
                                                                highcurve_status *results);

#ifdef __cplusplus
}
#endif

#endif
