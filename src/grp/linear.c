/* Sums and differences, selection, and the randomised representation. */
#include "grp/grp.h"

#include "grp/wide.h"

const int64_t hc_grp_zero[GRP_MAX] = {0}, hc_grp_plain_one[GRP_MAX] = {1};

/* limb / t to within 1/2 + 2^-10, for a limb of at most 2^(k + 2) in size. That is below 8t, so
 * the quotient is at most 8 in size. */
HC_INLINE uint64_t quotient(const hc_grp *grp, int64_t limb) {
    const uint64_t scaled = (uint64_t)(limb >> grp->dropped) * grp->reciprocal;
    return (uint64_t)((int64_t)(scaled + (UINT64_C(1) << 31)) >> 32);
}

/* Moves each limb's multiples of t to the next, around the cycle. That leaves at most
 * (1/2 + 2^-10) t + 8 in size, or 6 where t = 4, so the limbs are reduced. */
static void carry(int64_t *r, const hc_grp *grp) {
    uint64_t from_below = 0;
    for (uint32_t i = 0; i < grp->parameters.limbs; i++) {
        const uint64_t up = quotient(grp, r[i]);
        r[i] = (int64_t)((uint64_t)r[i] - up * grp->base + from_below);
        from_below = up;
    }
    if (grp->parameters.limbs > 0)
        r[0] = (int64_t)((uint64_t)r[0] + from_below);
}

void hc_grp_add(int64_t *r, const hc_grp *grp, const int64_t *a, const int64_t *b) {
    for (uint32_t i = 0; i < grp->parameters.limbs; i++)
        r[i] = (int64_t)((uint64_t)a[i] + (uint64_t)b[i]);
    carry(r, grp);
}

void hc_grp_sub(int64_t *r, const hc_grp *grp, const int64_t *a, const int64_t *b) {
    for (uint32_t i = 0; i < grp->parameters.limbs; i++)
        r[i] = (int64_t)((uint64_t)a[i] - (uint64_t)b[i]);
    carry(r, grp);
}

void hc_grp_select(int64_t *r, const hc_grp *grp, uint64_t mask, const int64_t *a,
                   const int64_t *b) {
    for (uint32_t i = 0; i < grp->parameters.limbs; i++)
        r[i] = (int64_t)hc_select(mask, (uint64_t)a[i], (uint64_t)b[i]);
}

/* Section 9.2. Carrying a reduced element leaves at most (1/2 + 2^-10) t + 4 in size, so adding up
 * to t - 2 stays below 2t where t > 4. Where t = 4 it leaves at most 4, and adds at most 2. */
void hc_grp_randomize(int64_t *r, const hc_grp *grp, const int64_t *a, uint64_t random_bits) {
    const uint64_t multiple = wide_high(wide_unsigned_product(random_bits, grp->base - 1));
    hc_grp_add(r, grp, a, hc_grp_zero);
    for (uint32_t i = 0; i < grp->parameters.limbs; i++)
        r[i] = (int64_t)((uint64_t)r[i] + multiple);
}
