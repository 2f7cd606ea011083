/* The inverse as a^(p - 2). The exponent is public, so its digits may choose from a table. */
#include "grp/grp.h"

#include <string.h>

enum { WINDOW = 3 };

/* Bit i of p - 2. Nothing is borrowed from word 1: p - 1 is t times an odd number, and t < 2^64. */
static unsigned exponent_bit(const hc_grp *grp, uint32_t i) {
    const uint64_t word = grp->modulus[i / 64] - (i < 64 ? 2 : 0);
    return word >> i % 64 & 1;
}

uint64_t hc_grp_invert(int64_t *r, const hc_grp *grp, const int64_t *a) {
    int64_t powers[1 << WINDOW][GRP_MAX], result[GRP_MAX], check[GRP_MAX];
    hc_grp_mul(powers[0], grp, grp->factor_squared, hc_grp_plain_one);
    for (unsigned i = 1; i < 1 << WINDOW; i++)
        hc_grp_mul(powers[i], grp, powers[i - 1], a);

    memcpy(result, powers[0], grp->parameters.limbs * sizeof result[0]);
    unsigned digit = 0;
    for (uint32_t i = grp->bits; i-- > 0;) {
        hc_grp_mul(result, grp, result, result);
        digit = 2 * digit + exponent_bit(grp, i);
        if (digit >> (WINDOW - 1) || i == 0) {
            hc_grp_mul(result, grp, result, powers[digit]);
            digit = 0;
        }
    }

    hc_grp_mul(check, grp, result, a);
    const uint64_t found = hc_grp_equal(grp, check, powers[0]);
    hc_grp_select(r, grp, found, result, hc_grp_zero);
    return found;
}
