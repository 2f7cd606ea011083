/* 2^521 - 1 by Ali's Technique-3 (section 4.3.2): only the lower left 6 x 6 block of P1 is split,
 * and two ways. 180 products. */
#ifndef HC_PAPERS_P521_TECHNIQUE3_H
#define HC_PAPERS_P521_TECHNIQUE3_H

#include "fields/halves32.h"

/* Its sums are at most 5L + 126. */
TWO_WAY(two_way_6, 3, unsigned_3, signed_3)

HC_INLINE void times_sum(tm_column *out, const tm_entry *t, const tm_entry *v) {
    out[0] = out[1] = out[2] = 0;
    two_way_6(out + 3, t + 3, v);
    EACH (i, 0, 9)
        EACH (j, 0, 9)
            if (i < 3 || j >= 6)
                out[i] += unsigned_product(t[i - j], v[j]);
}

#include "field/field.h"

#endif
