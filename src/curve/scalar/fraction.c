/* Euclid's algorithm on (n, k), stopped halfway, with Lehmer's device: a run of steps is found
 * from the top words alone and then applied to the whole numbers at once.
 *
 * The remainders u and v and their cofactors s and t are all non-negative, and throughout
 *     u = -+ s k and v = +- t k (mod n),    u t + v s = n.
 * So at any time k = +- v / t, and t <= n / u. */
#include "curve/scalar/fraction.h"

#include "curve/scalar/word.h"

/* u' = a u - b v and v' = d v - c u, or their negatives if `swapped` is all ones. */
typedef struct {
    uint64_t a, b, c, d, swapped;
} steps;

static uint64_t bits_from(const hc_scalar *x, unsigned shift) {
    const uint64_t *word = x->word + shift / 64;
    return word[0] >> shift % 64 | word[1] << 1 << (63 - shift % 64);
}

/* Without a branch, which would be mispredicted half the time. */
HC_INLINE void swap_if(uint64_t mask, uint64_t *x, uint64_t *y) {
    const uint64_t change = (*x ^ *y) & mask;
    *x ^= change;
    *y ^= change;
}

/* Steps on the top words, while the smaller is at least `enough`. Each takes one bit of a
 * quotient. Both words stay at 2^33 or more, so the entries stay below 2^64 / 2^33, and the low
 * bits, which change a remainder by less than one entry, cannot make it negative. */
static bool find_steps(steps *result, uint64_t u, uint64_t v, uint64_t enough) {
    const uint64_t least = UINT64_C(1) << 33;
    steps m = {1, 0, 0, 1, 0};
    bool progress = false;
    for (;; progress = true) {
        const uint64_t swap = 0 - (uint64_t)(u < v);
        swap_if(swap, &u, &v);
        swap_if(swap, &m.a, &m.c);
        swap_if(swap, &m.b, &m.d);
        m.swapped ^= swap;
        if (v < enough || v < least)
            break;
        int shift = __builtin_clzll(v) - __builtin_clzll(u);
        shift -= v << shift > u;
        u -= v << shift;
        if (u < least)
            break;
        m.a += m.c << shift;
        m.b += m.d << shift;
    }
    *result = m;
    return progress;
}

/* a x + b y, which fits `words`. */
static hc_scalar sum(uint64_t a, const hc_scalar *x, uint64_t b, const hc_scalar *y, size_t words) {
    hc_scalar r = {{0}};
    uint64_t left = 0, right = 0;
    for (size_t i = 0; i < words; i++)
        r.word[i] = word_mul_add(a, x->word[i], word_mul_add(b, y->word[i], 0, &right), &left);
    return r;
}

/* a x - b y, which is non-negative and fits `words`. It is a x + b ~y + b, wrapped. */
static hc_scalar difference(uint64_t a, const hc_scalar *x, uint64_t b, const hc_scalar *y,
                            size_t words) {
    hc_scalar r = {{0}};
    uint64_t left = 0, right = b;
    for (size_t i = 0; i < words; i++)
        r.word[i] = word_mul_add(a, x->word[i], word_mul_add(b, ~y->word[i], 0, &right), &left);
    return r;
}

void hc_scalar_to_fraction_vartime(hc_fraction *r, const hc_scalar *k, const hc_order *order) {
    const unsigned half = (order->bits + 1) / 2;
    hc_scalar u = order->value, v = *k, s = {{0}}, t = {{1}};
    bool negative = false;

    for (unsigned v_bits; (v_bits = hc_scalar_bits_vartime(&v)) > half;) {
        const unsigned u_bits = hc_scalar_bits_vartime(&u),
                       bits = u_bits > v_bits ? u_bits : v_bits;
        const unsigned shift = bits - 64;
        const uint64_t enough = UINT64_C(1) << (half > shift ? half - shift : 0);
        steps m;
        if (!find_steps(&m, bits_from(&u, shift), bits_from(&v, shift), enough))
            break; /* a quotient of some 30 bits: too rare to deserve a long division */

        const size_t words = (bits + 63) / 64, cofactor_words = (order->bits + 64 + 63 - bits) / 64;
        const bool odd = m.swapped != 0;
        const hc_scalar old_u = u, old_s = s;
        u = odd ? difference(m.b, &v, m.a, &old_u, words) : difference(m.a, &old_u, m.b, &v, words);
        v = odd ? difference(m.c, &old_u, m.d, &v, words) : difference(m.d, &v, m.c, &old_u, words);
        s = sum(m.a, &old_s, m.b, &t, cofactor_words);
        t = sum(m.c, &old_s, m.d, &t, cofactor_words);
        negative ^= odd;
    }
    *r = (hc_fraction){v, t, negative};
}
