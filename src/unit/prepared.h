/* The table of a prepared public key P. A scalar is cut into parts, and part j has the odd
 * multiples of 2^(j split) P, as the entries of an hc_odd_multiples. A product then takes `split`
 * doublings. */
#ifndef HC_UNIT_PREPARED_H
#define HC_UNIT_PREPARED_H

#include "curve/mul/wnaf.h"
#include "job/curves.h"

enum {
    PREPARED_WIDTH = 6,
    PREPARED_MULTIPLES = 1 << (PREPARED_WIDTH - 2),
    PREPARED_PART_WORDS = PREPARED_MULTIPLES * ENTRY_WORDS,
    /* A vector load of the last entry may reach past it. */
    PREPARED_PARTS = (HC_PREPARED_TABLE_WORDS - 4) / PREPARED_PART_WORDS,
    /* Signed digits take one position more than the scalar has bits. */
    PREPARED_SPLIT = CURVE_ORDER_BITS / PREPARED_PARTS + 1,
};

HC_INLINE void prepared_store(uint64_t *part, size_t multiple,
                              const hc_element coordinates[ENTRY_COORDINATES]) {
    for (size_t i = 0; i < FE_WORDS; i++)
        for (size_t c = 0; c < ENTRY_COORDINATES; c++)
            part[multiple * ENTRY_WORDS + i * ENTRY_COORDINATES + c] = coordinates[c].word[i];
}

/* r = k P by the fast additions, or false if k is 0. */
HC_OUTLINE bool prepared_multiply_vartime(point *r, const uint64_t *table, const hc_scalar *k) {
    const hc_odd_multiples multiples = {table, PREPARED_WIDTH, PREPARED_SPLIT};
    wnaf_term terms[PREPARED_PARTS];
    wnaf_table_terms_vartime(terms, PREPARED_PARTS, &multiples, k);
    return wnaf_sum_vartime(r, terms, PREPARED_PARTS, false);
}

#endif
