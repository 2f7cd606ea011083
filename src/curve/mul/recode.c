#include "curve/mul/recode.h"

#include <string.h>

#include "base/mask.h"

/* For odd m, the signs are the bits of (m + 2^bits - 1) / 2 = floor(m / 2) + 2^(bits - 1). */
void hc_recode_signs(hc_scalar *signs, const hc_scalar *k, const hc_order *order, unsigned bits) {
    const uint64_t even = ~hc_mask_bit(k->word[0]);
    uint64_t odd[HC_SCALAR_WORDS + 1] = {0}, borrow = 0;
    for (int i = 0; i < HC_SCALAR_WORDS; i++) {
        const uint64_t a = k->word[i], b = order->value.word[i] & even;
        odd[i] = a - b - borrow;
        borrow = ((~a & b) | (~(a ^ b) & odd[i])) >> 63;
    }
    for (int i = 0; i < HC_SCALAR_WORDS; i++)
        signs->word[i] = odd[i] >> 1 | odd[i + 1] << 63;
    signs->word[(bits - 1) / 64] ^= UINT64_C(1) << (bits - 1) % 64;
}

/* The 64 bits of k from a position below 576. */
static uint64_t bits_from(const hc_scalar *k, unsigned position) {
    const unsigned word = position / 64, shift = position % 64;
    const uint64_t above = word + 1 < HC_SCALAR_WORDS ? k->word[word + 1] : 0;
    return k->word[word] >> shift | above << 1 << (63 - shift);
}

unsigned hc_recode_wnaf_vartime(int8_t digits[HC_WNAF_DIGITS], const hc_scalar *k, unsigned width) {
    memset(digits, 0, HC_WNAF_DIGITS);
    unsigned length = 0, position = 0;
    uint64_t carry = 0;
    while (position < HC_WNAF_DIGITS) {
        /* Bits that equal the carry give zero digits, and pass it on. */
        position += (unsigned)__builtin_ctzll((bits_from(k, position) ^ (0 - carry)) | 1U << 31);
        const uint64_t window = (bits_from(k, position) & ((1U << width) - 1)) + carry;
        if (window & 1) {
            carry = window >> (width - 1);
            digits[position] = (int8_t)((int)window - (int)(carry << width));
            length = position + 1;
            position += width;
        }
    }
    return length;
}
