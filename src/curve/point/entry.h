/* For formulas over `fe`: an addend from an entry in a table of odd multiples. */
#ifndef HC_CURVE_POINT_ENTRY_H
#define HC_CURVE_POINT_ENTRY_H

#include "field/field.h"

HC_INLINE void addend_from_entry(addend *r, const fe_word *entry) {
    fe_word words[ENTRY_COORDINATES][FE_WORDS];
    HC_UNROLL
    for (int i = 0; i < ENTRY_COORDINATES * FE_WORDS; i++)
        words[i % ENTRY_COORDINATES][i / ENTRY_COORDINATES] = entry[i];
    addend_from_words(r, words);
}

#endif
