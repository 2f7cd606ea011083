/* The lane of every backend with 128-bit vectors, or with none: the compiler then uses words. */
#ifndef HC_FIELD_GF251_LANE128_H
#define HC_FIELD_GF251_LANE128_H

#include "field/gf251/field.h"

enum { LANE_WORDS = 2 };
typedef uint64_t lane __attribute__((vector_size(16)));

#endif
