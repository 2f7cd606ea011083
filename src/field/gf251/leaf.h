/* mul_16 for bitsliced.h, in C. It works on whole lanes, or with LEAF_BY_WORDS on one `leaf_word`
 * of each lane at a time, as a machine without vectors has too few registers for more. */
#ifndef HC_FIELD_GF251_LEAF_H
#define HC_FIELD_GF251_LEAF_H

#include "field/gf251/field.h"

#ifndef LEAF_BY_WORDS
typedef lane leaf_word;
#endif

/* A lane is read through this type, whatever the size of a part. */
typedef leaf_word leaf_alias __attribute__((may_alias));

HC_INLINE leaf_word leaf_get(const lane *a, unsigned part) {
    return ((const leaf_alias *)a)[part];
}

HC_INLINE void leaf_put(lane *r, unsigned part, leaf_word value) {
    ((leaf_alias *)r)[part] = value;
}

#include "field/gf251/generated/mul_16.h"

HC_OUTLINE void mul_16(lane *product, const lane *f, const lane *g) {
    enum { LANE_BYTES = sizeof(lane), PART_BYTES = sizeof(leaf_word) };
#pragma GCC unroll 1
    for (unsigned part = 0; part < LANE_BYTES / PART_BYTES; part++)
        mul_16_part(product, f, g, part);
}

#endif
