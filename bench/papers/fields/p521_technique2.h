/* 2^521 - 1 by Ali's Technique-2 (section 4.3.1): P1 is split three ways too. 168 products. */
#ifndef HC_PAPERS_P521_TECHNIQUE2_H
#define HC_PAPERS_P521_TECHNIQUE2_H

#include "fields/halves32.h"

THREE_WAY(three_way_9, 3, unsigned_3, signed_3)

/* The sums that take in the three farthest diagonals would pass 2^32, so those six products are
 * done apart. The other sums are at most 8 (L - 1). */
HC_INLINE void times_sum(tm_column *out, const tm_entry *t, const tm_entry *v) {
    tm_entry near[17];
    EACH (k, -8, 9)
        near[k + 8] = k > -6 ? t[k] : 0;
    three_way_9(out, near + 8, v);
    EACH (i, 0, 3)
        EACH (j, 6, 9)
            if (i - j <= -6)
                out[i] += unsigned_product(t[i - j], v[j]);
}

#include "field/field.h"

#endif
