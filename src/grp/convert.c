/* Between limbs and ordinary numbers. The paper's Algorithm 5 divides by t, which takes variable
 * time on most CPUs, so both directions use Horner's rule. A number has a word for each limb. */
#include "grp/grp.h"

#include "base/words.h"
#include "grp/wide.h"

/* The sum of digits[i] t^i. Digits below 2^(k + 2) fit, as k <= 61. */
void hc_grp_evaluate(uint64_t *words, const hc_grp *grp, const uint64_t *digits) {
    const uint32_t n = grp->parameters.limbs;
    for (uint32_t filled = 0; filled < n; filled++) {
        uint64_t carry = digits[n - 1 - filled];
        for (uint32_t i = 0; i < filled; i++) {
            const wide sum =
                wide_add(wide_unsigned_product(words[i], grp->base), wide_of(0, carry));
            words[i] = wide_low(sum);
            carry = wide_high(sum);
        }
        words[filled] = carry;
    }
}

/* difference = words - p 2^shift, for shift < 64. Gives the mask of that being negative. */
static uint64_t subtract_modulus(uint64_t *difference, const hc_grp *grp, const uint64_t *words,
                                 uint32_t shift) {
    uint64_t carry = 1, below = 0;
    for (uint32_t i = 0; i < grp->parameters.limbs; i++) {
        const uint64_t shifted = grp->modulus[i] << shift | below >> 1 >> (63 - shift);
        const wide sum =
            wide_add(wide_add(wide_of(0, words[i]), wide_of(0, ~shifted)), wide_of(0, carry));
        difference[i] = wide_low(sum);
        carry = wide_high(sum);
        below = grp->modulus[i];
    }
    return ~hc_mask_bit(carry);
}

/* The plain value of reduced limbs, in [0, p). Adding 2^(k + 1) to every limb adds a multiple of p,
 * and makes the value positive and below 2^(k + 2) p. Long division does the rest. */
static void canonical(uint64_t *words, const hc_grp *grp, const int64_t *a) {
    uint64_t scratch[GRP_MAX] = {0};
    for (uint32_t i = 0; i < grp->parameters.limbs; i++)
        scratch[i] = (uint64_t)a[i] + (UINT64_C(2) << grp->base_bits);
    hc_grp_evaluate(words, grp, scratch);
    for (uint32_t shift = grp->base_bits + 2; shift-- > 0;) {
        const uint64_t keep = subtract_modulus(scratch, grp, words, shift);
        for (uint32_t i = 0; i < grp->parameters.limbs; i++)
            words[i] = hc_select(keep, words[i], scratch[i]);
    }
}

uint64_t hc_grp_decode(int64_t *r, const hc_grp *grp, const uint8_t *bytes, size_t length) {
    const uint32_t n = grp->parameters.limbs;
    uint64_t words[GRP_MAX], digits[GRP_MAX];
    hc_words_from_bytes(words, n, bytes, length);
    const uint64_t in_range = subtract_modulus(digits, grp, words, 0);

    /* A digit of k bits is a reduced limb. The sum stays plain until the last product. */
    int64_t sum[GRP_MAX] = {0}, digit[GRP_MAX] = {0};
    hc_words_split(digits, n, grp->base_bits, words);
    for (uint32_t i = n; i-- > 0;) {
        digit[0] = (int64_t)digits[i];
        hc_grp_mul(sum, grp, sum, grp->digit_base);
        hc_grp_add(sum, grp, sum, digit);
    }
    hc_grp_mul(sum, grp, sum, grp->factor_squared);
    hc_grp_select(r, grp, in_range, sum, hc_grp_zero);
    return in_range;
}

void hc_grp_encode(uint8_t *bytes, size_t length, const hc_grp *grp, const int64_t *a) {
    int64_t plain[GRP_MAX];
    uint64_t words[GRP_MAX];
    hc_grp_mul(plain, grp, a, hc_grp_plain_one);
    canonical(words, grp, plain);
    hc_words_to_bytes(bytes, length, words);
}

uint64_t hc_grp_equal(const hc_grp *grp, const int64_t *a, const int64_t *b) {
    int64_t difference[GRP_MAX];
    uint64_t words[GRP_MAX];
    hc_grp_sub(difference, grp, a, b);
    canonical(words, grp, difference);
    return hc_mask_words_zero(words, grp->parameters.limbs);
}
