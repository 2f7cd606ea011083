/* decaf448 (RFC 9496): a group of prime order, about 2^446, built on edwards448.
 *
 * Every call takes constant time unless its name ends in _vartime. An output may be any of the
 * inputs. A point of all zero bytes is the identity, and such a scalar is 0: a failed call leaves
 * those. Compare with the _equal calls, as one element has many forms in memory. */
#ifndef HIGHCURVE_DECAF448_H
#define HIGHCURVE_DECAF448_H

#include "status.h"

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HIGHCURVE_DECAF448_POINT_BYTES 56
#define HIGHCURVE_DECAF448_SCALAR_BYTES 56
#define HIGHCURVE_DECAF448_MAX_REDUCE_BYTES 128
#define HIGHCURVE_DECAF448_MAP_BYTES 56
#define HIGHCURVE_DECAF448_UNIFORM_BYTES 112
#define HIGHCURVE_DECAF448_HINTS 8

typedef struct highcurve_decaf448_point {
    uint64_t opaque[40];
} highcurve_decaf448_point;

typedef struct highcurve_decaf448_scalar {
    uint64_t opaque[12];
} highcurve_decaf448_scalar;

/* Multiples of one point, for multiplying it many times. */
typedef struct highcurve_decaf448_table {
    uint64_t opaque[4096];
} highcurve_decaf448_table;

/* ---- Scalars, which are little-endian as bytes ---- */

/* A number that is not below the order is HIGHCURVE_BAD_SCALAR. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_decaf448_scalar_decode(
    highcurve_decaf448_scalar *r, const uint8_t bytes[HIGHCURVE_DECAF448_SCALAR_BYTES]);
HIGHCURVE_API void highcurve_decaf448_scalar_encode(uint8_t bytes[HIGHCURVE_DECAF448_SCALAR_BYTES],
                                                    const highcurve_decaf448_scalar *a);

/* Reduces a number of up to 128 bytes; a longer one is HIGHCURVE_BAD_LENGTH. 64 uniform bytes
 * give a uniform scalar. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_decaf448_scalar_reduce(highcurve_decaf448_scalar *r, const uint8_t *bytes, size_t length);

/* A uniform scalar from the system's randomness, or HIGHCURVE_NO_ENTROPY. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_decaf448_scalar_random(highcurve_decaf448_scalar *r);

HIGHCURVE_API void highcurve_decaf448_scalar_add(highcurve_decaf448_scalar *r,
                                                 const highcurve_decaf448_scalar *a,
                                                 const highcurve_decaf448_scalar *b);
HIGHCURVE_API void highcurve_decaf448_scalar_sub(highcurve_decaf448_scalar *r,
                                                 const highcurve_decaf448_scalar *a,
                                                 const highcurve_decaf448_scalar *b);
HIGHCURVE_API void highcurve_decaf448_scalar_mul(highcurve_decaf448_scalar *r,
                                                 const highcurve_decaf448_scalar *a,
                                                 const highcurve_decaf448_scalar *b);
HIGHCURVE_API void highcurve_decaf448_scalar_negate(highcurve_decaf448_scalar *r,
                                                    const highcurve_decaf448_scalar *a);

/* 0 is HIGHCURVE_BAD_SCALAR. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_decaf448_scalar_invert(highcurve_decaf448_scalar *r, const highcurve_decaf448_scalar *a);

/* Returns 1 or 0. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK int
highcurve_decaf448_scalar_equal(const highcurve_decaf448_scalar *a,
                                const highcurve_decaf448_scalar *b);

/* ---- Points ---- */

HIGHCURVE_API void highcurve_decaf448_identity(highcurve_decaf448_point *r);
HIGHCURVE_API void highcurve_decaf448_generator(highcurve_decaf448_point *r);

/* Anything but the one encoding of an element is HIGHCURVE_BAD_POINT. The identity, which is all
 * zeros, is an element: a protocol that must refuse it has to compare. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_decaf448_decode(
    highcurve_decaf448_point *r, const uint8_t bytes[HIGHCURVE_DECAF448_POINT_BYTES]);
HIGHCURVE_API void highcurve_decaf448_encode(uint8_t bytes[HIGHCURVE_DECAF448_POINT_BYTES],
                                             const highcurve_decaf448_point *a);

HIGHCURVE_API void highcurve_decaf448_add(highcurve_decaf448_point *r,
                                          const highcurve_decaf448_point *a,
                                          const highcurve_decaf448_point *b);
HIGHCURVE_API void highcurve_decaf448_sub(highcurve_decaf448_point *r,
                                          const highcurve_decaf448_point *a,
                                          const highcurve_decaf448_point *b);
HIGHCURVE_API void highcurve_decaf448_negate(highcurve_decaf448_point *r,
                                             const highcurve_decaf448_point *a);

/* Returns 1 or 0. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK int highcurve_decaf448_equal(const highcurve_decaf448_point *a,
                                                                const highcurve_decaf448_point *b);

/* r = condition ? a : b */
HIGHCURVE_API void highcurve_decaf448_select(highcurve_decaf448_point *r, int condition,
                                             const highcurve_decaf448_point *a,
                                             const highcurve_decaf448_point *b);

/* ---- Multiplication. G is the generator. ---- */

/* r = k G */
HIGHCURVE_API void highcurve_decaf448_scalarmult_base(highcurve_decaf448_point *r,
                                                      const highcurve_decaf448_scalar *k);

/* r = k P */
HIGHCURVE_API void highcurve_decaf448_scalarmult(highcurve_decaf448_point *r,
                                                 const highcurve_decaf448_scalar *k,
                                                 const highcurve_decaf448_point *p);

/* r = a P + b Q */
HIGHCURVE_API void highcurve_decaf448_double_scalarmult(highcurve_decaf448_point *r,
                                                        const highcurve_decaf448_scalar *a,
                                                        const highcurve_decaf448_point *p,
                                                        const highcurve_decaf448_scalar *b,
                                                        const highcurve_decaf448_point *q);

/* r = a G + b Q, for public inputs. */
HIGHCURVE_API void highcurve_decaf448_double_scalarmult_base_vartime(
    highcurve_decaf448_point *r, const highcurve_decaf448_scalar *a,
    const highcurve_decaf448_scalar *b, const highcurve_decaf448_point *q);

/* r = the sum of scalars[i] points[i], for any count. These two need the stack of a batch. */
HIGHCURVE_API void highcurve_decaf448_multi_scalarmult(highcurve_decaf448_point *r,
                                                       const highcurve_decaf448_scalar *scalars,
                                                       const highcurve_decaf448_point *points,
                                                       size_t count);
HIGHCURVE_API void
highcurve_decaf448_multi_scalarmult_vartime(highcurve_decaf448_point *r,
                                            const highcurve_decaf448_scalar *scalars,
                                            const highcurve_decaf448_point *points, size_t count);

/* Makes the table of P, and gives r = k P from it. */
HIGHCURVE_API void highcurve_decaf448_table_init(highcurve_decaf448_table *table,
                                                 const highcurve_decaf448_point *p);
HIGHCURVE_API void highcurve_decaf448_table_scalarmult(highcurve_decaf448_point *r,
                                                       const highcurve_decaf448_scalar *k,
                                                       const highcurve_decaf448_table *table);

/* ---- Elligator: points from strings, and as strings that look random ---- */

/* RFC 9496's element derivation: uniform bytes give a uniform element. */
HIGHCURVE_API void
highcurve_decaf448_from_uniform_bytes(highcurve_decaf448_point *r,
                                      const uint8_t bytes[HIGHCURVE_DECAF448_UNIFORM_BYTES]);

/* A random one of the strings that give this element, or HIGHCURVE_NO_ENTROPY. For a uniform
 * element the string is uniform. It takes two tries on average, whatever the element. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_decaf448_to_uniform_bytes(
    uint8_t bytes[HIGHCURVE_DECAF448_UNIFORM_BYTES], const highcurve_decaf448_point *a);

/* RFC 9496's MAP alone, whose results are not uniform. */
HIGHCURVE_API void highcurve_decaf448_map(highcurve_decaf448_point *r,
                                          const uint8_t bytes[HIGHCURVE_DECAF448_MAP_BYTES]);

/* A string that MAP takes to this element. Each such number below p comes from exactly one of the
 * hints 0 to 7. About half of the hints give HIGHCURVE_NO_SOLUTION, and for some elements all do.
 * A larger hint is HIGHCURVE_BAD_ARGUMENT. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_decaf448_unmap(
    uint8_t bytes[HIGHCURVE_DECAF448_MAP_BYTES], const highcurve_decaf448_point *a, unsigned hint);

#ifdef __cplusplus
}
#endif

#endif
