/* What the units behind the public field API export. The rules of ops.h apply. */
#ifndef HC_DISPATCH_OPS_FIELDS_H
#define HC_DISPATCH_OPS_FIELDS_H

#include "dispatch/ops.h"

/* An element of the public field API. */
typedef struct {
    hc_element value;
    uint64_t spare[3];
} hc_field_cell;

typedef enum { HC_FIELD_ADD, HC_FIELD_SUB, HC_FIELD_MUL, HC_FIELD_SQUARE } hc_field_operation;

typedef struct {
    /* For any count. A square ignores b. */
    void (*apply)(hc_field_operation operation, hc_field_cell *r, const hc_field_cell *a,
                  const hc_field_cell *b, size_t count);
    void (*invert)(hc_field_cell *r, const hc_field_cell *a, size_t count);
    /* The even roots. Bit i of the result says that a[i] is a square; if not, r[i] is 0. */
    uint32_t (*sqrt)(hc_field_cell *r, const hc_field_cell *a, size_t count);
} hc_field_ops;

#endif
