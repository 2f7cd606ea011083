/* The lane layout of a field whose `fe` is a single element. */
#ifndef HC_FIELD_ONE_LANE_H
#define HC_FIELD_ONE_LANE_H

#include "base/mask.h"

#define FE_LANES 1
typedef uint64_t fe_word;

HC_INLINE fe_word word_barrier(fe_word word) {
    return hc_barrier(word);
}

#endif
