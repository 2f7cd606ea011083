/* Fixed-base multiplication by signed combs (Hamburg, "Fast and compact elliptic-curve
 * cryptography"), of any shape.
 *
 * Only the last addition can be exceptional on P-521. The sum or difference of the two points being
 * added is m G, where m is a sum of terms +-2^i with distinct i < 522: so m = 2^j times an odd
 * number, for the least i = j. It is a multiple of n only if |m| >= 2^j n. Now |m| < 2^522 < 4n,
 * which rules out j >= 2. For j = 1 it needs the terms 2^521 and 2^520 to have the same sign, yet
 * they differ in the scalar, which is below 2^521 in size, and the first comb holds neither. That
 * leaves j = 0, the last addition. codegen/tables.py keeps P-521's combs to 522 bits. */
#ifndef HC_CURVE_MUL_COMB_H
#define HC_CURVE_MUL_COMB_H

#include "curve/mul/points.h"
#include "curve/mul/scalar_lanes.h"
#include "curve/tables/tables.h"

#ifndef POINT_HAS_COMB_SCAN
/* r = entries[index], reading all `count` of them. */
HC_OUTLINE void addend_scan_entries(addend *r, const uint64_t *entries, unsigned count,
                                    fe_word index) {
    fe_word found[ENTRY_WORDS];
    memset(found, 0, sizeof found);
    for (unsigned i = 0; i < count; i++, entries += ENTRY_WORDS) {
        const fe_word mask = word_mask_equal(index, i);
        HC_UNROLL
        for (int j = 0; j < ENTRY_WORDS; j++)
            found[j] |= entries[j] & mask;
    }
    addend_from_entry(r, found);
}
#endif

HC_INLINE void comb_fetch(addend *r, const hc_comb *comb, const scalar_lanes *signs, unsigned which,
                          unsigned round) {
    const unsigned teeth = which + 1 == comb->combs ? comb->last_teeth : comb->teeth;
    const signed_digit digit =
        scalars_digit(signs, round + which * comb->teeth * comb->spacing, comb->spacing, teeth);
    addend_scan_entries(r, comb->entries + ((size_t)which << (comb->teeth - 1)) * ENTRY_WORDS,
                        1U << (teeth - 1), digit.index);
    addend_negate_if(r, digit.negative);
}

/* r = k times the comb's point, for up to FE_LANES of `count` scalars. */
HC_OUTLINE void comb_multiply(point *r, const hc_comb *comb, const hc_scalar *k, size_t count) {
    scalar_lanes signs;
    scalars_gather_signs(&signs, k, count, &CURVE_ORDER,
                         comb->spacing * ((comb->combs - 1) * comb->teeth + comb->last_teeth));

    for (unsigned round = comb->spacing; round-- > 0;) {
        for (unsigned which = comb->combs; which-- > 0;) {
            addend term;
            comb_fetch(&term, comb, &signs, which, round);
            if (round + 1 == comb->spacing && which + 1 == comb->combs)
                point_from_addend(r, &term);
            else if (round > 0 || which > 0)
                point_add_affine(r, &term);
            else
                point_add_complete(r, &term);
        }
        if (round > 0)
            point_double(r, 1);
    }
}

#endif
