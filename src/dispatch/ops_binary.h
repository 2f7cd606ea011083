/* What the units on GF(2^251) export. Elements, scalars and points are 32 little-endian bytes, of
 * which bits 251 and up are ignored on the way in and zero on the way out. Everything is
 * constant-time, and an output may be exactly one of the inputs. */
#ifndef HC_DISPATCH_OPS_BINARY_H
#define HC_DISPATCH_OPS_BINARY_H

#include <stddef.h>
#include <stdint.h>

enum { HC_GF251_BYTES = 32 };

typedef struct {
    /* out = w(nP) for 1 to `most` packed items. The low `cleared` bits of each n count as zero.
     * With no `ws`, each P is the base point. */
    void (*multiply)(uint8_t *out, const uint8_t *scalars, unsigned cleared, const uint8_t *ws,
                     size_t count);
    size_t fewest; /* fewer items than this are cheaper in the unit of the slot BBE251 */
    size_t most;
} hc_bbe251_ops;

/* On any number of elements, `stride` bytes apart. The inverse of 0 is 0. */
typedef struct {
    void (*mul)(uint8_t *r, const uint8_t *a, const uint8_t *b, size_t stride, size_t count);
    void (*sqr)(uint8_t *r, const uint8_t *a, size_t stride, size_t count);
    void (*invert)(uint8_t *r, const uint8_t *a, size_t stride, size_t count);
} hc_gf251_ops;

#endif
