/* For formulas over `fe`: reading the coordinates of a packed table entry. */
#ifndef HC_CURVE_POINT_ENTRY_H
#define HC_CURVE_POINT_ENTRY_H

#include "field/field.h"

HC_INLINE void fe_from_entry(fe *r, const fe_word *entry, int coordinate) {
    fe_word words[FE_WORDS];
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++)
        words[i] = entry[i * ENTRY_COORDINATES + coordinate];
    fe_from_words(r, words);
}

#endif
