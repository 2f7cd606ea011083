/* The lane of the backends with 256-bit vectors. */
#ifndef HC_FIELD_GF251_LANE256_H
#define HC_FIELD_GF251_LANE256_H

#include "field/gf251/field.h"

enum { LANE_WORDS = 4 };
typedef uint64_t lane __attribute__((vector_size(32)));

#endif
