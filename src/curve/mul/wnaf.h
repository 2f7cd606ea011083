/* Sums of multiples with public scalars, in windowed non-adjacent form, sharing their doublings. */
#ifndef HC_CURVE_MUL_WNAF_H
#define HC_CURVE_MUL_WNAF_H

#include <stdbool.h>

#include "curve/mul/points.h"
#include "curve/mul/recode.h"
#include "curve/tables/tables.h"

enum { WNAF_WIDTH = 5, WNAF_MULTIPLES = 1 << (WNAF_WIDTH - 2) };

/* A scalar's digits, and the odd multiples of its point: as addends, or else as packed entries. */
typedef struct {
    const int8_t *digits;
    unsigned length;
    const addend *multiples;
    const uint64_t *entries;
} wnaf_term;

/* The storage for a term whose point is not known in advance. */
typedef struct {
    addend multiples[WNAF_MULTIPLES];
    int8_t digits[HC_WNAF_DIGITS];
} wnaf_storage;

HC_INLINE wnaf_term wnaf_variable_term_vartime(wnaf_storage *storage, const hc_scalar *k) {
    const unsigned length = hc_recode_wnaf_vartime(storage->digits, k, WNAF_WIDTH);
    return (wnaf_term){storage->digits, length, storage->multiples, NULL};
}

/* Makes the two terms of k times a base point. The second is empty unless the table is split. */
HC_INLINE void wnaf_base_terms_vartime(wnaf_term terms[2], int8_t digits[HC_WNAF_DIGITS],
                                       const hc_odd_multiples *table, const hc_scalar *k) {
    const unsigned length = hc_recode_wnaf_vartime(digits, k, table->width);
    const unsigned low = table->split != 0 && table->split < length ? table->split : length;
    terms[0] = (wnaf_term){digits, low, NULL, table->entries};
    terms[1] = (wnaf_term){digits + low, length - low, NULL,
                           table->entries + ((size_t)ENTRY_WORDS << (table->width - 2))};
}

HC_INLINE void wnaf_fetch_vartime(addend *r, const wnaf_term *term, int digit) {
    const size_t index = (size_t)(digit < 0 ? -digit : digit) / 2;
    if (term->multiples != NULL)
        *r = term->multiples[index];
    else
        addend_from_entry(r, term->entries + index * ENTRY_WORDS);
    addend_negate_if(r, digit < 0 ? UINT64_MAX : 0);
}

/* r = the sum of the terms, or false if every scalar is 0. Unless `complete` is set, it uses the
 * fast additions, which can fail on a Weierstrass curve. */
HC_OUTLINE bool wnaf_sum_vartime(point *r, const wnaf_term *terms, size_t count, bool complete) {
    unsigned longest = 0;
    for (size_t j = 0; j < count; j++)
        longest = terms[j].length > longest ? terms[j].length : longest;

    bool started = false;
    unsigned doublings = 0; /* owed to r */
    for (unsigned i = longest; i-- > 0;) {
        doublings += started;
        for (size_t j = 0; j < count; j++) {
            if (i >= terms[j].length || terms[j].digits[i] == 0)
                continue;
            addend term;
            wnaf_fetch_vartime(&term, &terms[j], terms[j].digits[i]);
            if (doublings > 0)
                point_double(r, doublings);
            if (!started)
                point_from_addend(r, &term);
            else if (complete)
                point_add_complete(r, &term);
            else if (terms[j].multiples != NULL)
                point_add(r, &term);
            else
                point_add_affine(r, &term);
            started = true;
            doublings = 0;
        }
    }
    if (doublings > 0)
        point_double(r, doublings);
    return started;
}

#endif
