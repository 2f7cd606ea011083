#include "curve/mul/recode.h"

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
