/* GF(2^251), bitsliced (Bernstein, "Batch binary Edwards"); field.h has the contract.
 *
 * Lane i of an `fe` holds coefficient i of 64 LANE_WORDS elements, so AND multiplies and XOR adds
 * in all of them at once. Besides `lane`, the backend defines
 *
 *   mul_16(product, f, g)    31 coefficients from 16 and 16; the product is apart from both
 *
 * which codegen/bitslice writes. The levels above it are loops: the circuit with the fewest gates
 * would be hundreds of kilobytes of code, which no instruction cache holds. */
#ifndef HC_FIELD_GF251_BITSLICED_H
#define HC_FIELD_GF251_BITSLICED_H

#include "field/gf251/field.h"

#define FE_BITSLICED
enum { FE_LANES = 64 * LANE_WORDS, FE_SLICES = 64 * GF251_WORDS };

/* Coefficients 251 to 255 are always zero. */
typedef struct {
    lane c[FE_SLICES];
} fe;

typedef lane fe_word;

/* Enough to hide the cost of a loop, and little enough to leave the decoded-instruction cache to
 * mul_16. */
#define UNROLL_SLICES _Pragma("GCC unroll 4")
#define KEEP_ROLLED _Pragma("GCC unroll 1")

HC_OUTLINE void fe_set(fe *r, uint32_t k) {
    for (size_t i = 0; i < FE_SLICES; i++, k >>= 1)
        r->c[i] = (lane){0} - (uint64_t)(k & 1);
}

HC_INLINE fe_word fe_bit(const fe *a, unsigned i) {
    return a->c[i];
}

HC_OUTLINE void fe_add(fe *r, const fe *a, const fe *b) {
    UNROLL_SLICES
    for (size_t i = 0; i < FE_SLICES; i++)
        r->c[i] = a->c[i] ^ b->c[i];
}

HC_OUTLINE void fe_select(fe *r, const fe *a, fe_word mask) {
    UNROLL_SLICES
    for (size_t i = 0; i < FE_SLICES; i++)
        r->c[i] ^= (r->c[i] ^ a->c[i]) & mask;
}

HC_OUTLINE void fe_swap_if(fe *a, fe *b, fe_word mask) {
    for (size_t i = 0; i < FE_SLICES; i++) {
        const lane change = (a->c[i] ^ b->c[i]) & mask;
        a->c[i] ^= change;
        b->c[i] ^= change;
    }
}

HC_INLINE void clear_padding(fe *r) {
    for (size_t i = GF251_BITS; i < FE_SLICES; i++)
        r->c[i] = (lane){0};
}

/* Adds value t^(251 + i), for i below 244. */
HC_INLINE void fold(fe *r, size_t i, lane value) {
    HC_UNROLL
    for (unsigned n = 0; n < GF251_SPARSE_TERMS; n++)
        r->c[i + sparse_exponent(GF251_FOLD, n)] ^= value;
}

typedef void multiplier(lane *product, const lane *f, const lane *g);

/* The five sums of a's four pieces of n coefficients: a0 + a1, a2 + a3, a0 + a2 and a1 + a3 to
 * `pairs`, and that of them all to `all`. */
HC_INLINE void sum_pieces(lane *pairs, lane *all, const lane *a, size_t n) {
    KEEP_ROLLED
    for (size_t i = 0; i < n; i++) {
        const lane a0 = a[i], a1 = a[n + i], a2 = a[2 * n + i], a3 = a[3 * n + i];
        pairs[i] = a0 ^ a1;
        pairs[n + i] = a2 ^ a3;
        pairs[2 * n + i] = a0 ^ a2;
        pairs[3 * n + i] = a1 ^ a3;
        all[i] = a0 ^ a1 ^ a2 ^ a3;
    }
}

/* Two levels of refined Karatsuba in one pass over memory (the paper's seven-way recursion), from
 * pieces of n coefficients to a product of 8n, the last zero. `of_sums` has room for 10n. The sums
 * borrow the space of products that come later. */
HC_INLINE void seven_way(lane *product, const lane *f, const lane *g, lane *of_sums, size_t n,
                         multiplier *quarter) {
    sum_pieces(product, of_sums, f, n);
    sum_pieces(product + 4 * n, of_sums + n, g, n);
    quarter(of_sums + 8 * n, of_sums, of_sums + n);
    of_sums[10 * n - 1] = (lane){0};
    for (size_t j = 0; j < 4; j++) {
        quarter(of_sums + 2 * n * j, product + n * j, product + n * (4 + j));
        of_sums[2 * n * (j + 1) - 1] = (lane){0};
    }
    for (size_t j = 0; j < 4; j++) {
        quarter(product + 2 * n * j, f + n * j, g + n * j);
        product[2 * n * (j + 1) - 1] = (lane){0};
    }

    const lane *s = of_sums;
    KEEP_ROLLED
    for (lane *p = product; p < product + n; p++, s++) {
        /* With x = t^n: u = the sum of (f_j g_j) x^j, v = (1 + x) u + (s01) x + (s23) x^3 and
         * m = (1 + x)(s02 + s13 x) + (s0123) x. The product is (1 + x^2) v + m x^2. */
        const lane u0 = p[0], u1 = p[n] ^ p[2 * n], u2 = p[3 * n] ^ p[4 * n];
        const lane u3 = p[5 * n] ^ p[6 * n], u4 = p[7 * n];
        const lane v1 = u0 ^ u1 ^ s[0], v2 = u1 ^ u2 ^ s[n];
        const lane v3 = u2 ^ u3 ^ s[2 * n], v4 = u3 ^ u4 ^ s[3 * n];
        const lane m0 = s[4 * n], both = s[5 * n] ^ s[6 * n], m3 = s[7 * n];
        const lane m1 = both ^ m0 ^ s[8 * n], m2 = both ^ m3 ^ s[9 * n];
        p[n] = v1;
        p[2 * n] = v2 ^ u0 ^ m0;
        p[3 * n] = v3 ^ v1 ^ m1;
        p[4 * n] = v4 ^ v2 ^ m2;
        p[5 * n] = u4 ^ v3 ^ m3;
        p[6 * n] = v4;
    }
}

HC_OUTLINE void mul_64(lane *product, const lane *f, const lane *g) {
    lane of_sums[10 * 16];
    seven_way(product, f, g, of_sums, 16, mul_16);
}

/* The frames from here down take 1,320 lanes of stack: 41 KiB at 256 bits a lane. The last pass
 * reads 18 pieces in step, whose starts are multiples of 2 KiB apart. The gap gives the two arrays
 * different sets of the first cache, whose eight ways would not hold them all. */
HC_OUTLINE void fe_mul(fe *r, const fe *a, const fe *b) {
    enum { GAP = 8 };
    lane product[2 * FE_SLICES + GAP + 10 * 64], *of_sums = product + 2 * FE_SLICES + GAP;
    seven_way(product, a->c, b->c, of_sums, 64, mul_64);

    /* t^251 = t^7 + t^4 + t^2 + 1. The loops make the low 251 coefficients of that times `high`,
     * once the six that would pass t^251 again have been added to `high` itself. */
    lane *high = product + GF251_BITS;
    for (size_t i = 0; i < 6; i++)
        high[i] ^= high[244 + i] ^ high[247 + i] ^ high[249 + i];
    HC_UNROLL
    for (size_t i = 0; i < 7; i++) {
        const lane zero = {0};
        r->c[i] =
            product[i] ^ high[i] ^ (i < 2 ? zero : high[i - 2]) ^ (i < 4 ? zero : high[i - 4]);
    }
    UNROLL_SLICES
    for (size_t i = 7; i < GF251_BITS; i++)
        r->c[i] = product[i] ^ high[i] ^ high[i - 2] ^ high[i - 4] ^ high[i - 7];
    clear_padding(r);
}

/* Coefficient i goes to t^(2i). For those from 126 up, t^(2i) = t^(2i - 251) (t^7 + t^4 + t^2 + 1):
 * three odd places and an even one, of which the last few pass t^251 again. */
HC_OUTLINE void fe_sqr(fe *restrict r, const fe *restrict a) {
    const lane *low = a->c, *high = a->c + 126;
    for (size_t i = 0; i < 4; i++)
        r->c[2 * i] = low[i];
    r->c[1] = high[0];
    r->c[3] = high[1] ^ high[0];
    r->c[5] = high[2] ^ high[1] ^ high[0];
    r->c[7] = high[3] ^ high[2] ^ high[1];
    UNROLL_SLICES
    for (size_t i = 4; i < 125; i++) {
        r->c[2 * i] = low[i] ^ high[i - 4];
        r->c[2 * i + 1] = high[i] ^ high[i - 1] ^ high[i - 2];
    }
    r->c[250] = low[125] ^ high[121];
    fold(r, 0, high[123] ^ high[124]);
    fold(r, 1, high[122]);
    fold(r, 2, high[124]);
    fold(r, 3, high[123]);
    fold(r, 5, high[124]);
    clear_padding(r);
}

/* Coefficient i of k a, before reduction. */
HC_INLINE lane sparse_coefficient(const fe *a, uint64_t k, size_t i) {
    lane sum = {0};
    HC_UNROLL
    for (unsigned n = 0; n < GF251_SPARSE_TERMS; n++) {
        const unsigned exponent = sparse_exponent(k, n);
        if (exponent < 64 && i >= exponent && i < GF251_BITS + exponent)
            sum ^= a->c[i - exponent];
    }
    return sum;
}

/* The middle loop has a range in which the compiler can drop every test. */
HC_INLINE void fe_mul_sparse_add(fe *r, const fe *a, uint64_t k, const fe *b) {
    const size_t degree = 63 - (size_t)__builtin_clzll(k);
    for (size_t i = 0; i < degree; i++)
        r->c[i] = b->c[i] ^ sparse_coefficient(a, k, i);
    for (size_t i = degree; i < GF251_BITS; i++)
        r->c[i] = b->c[i] ^ sparse_coefficient(a, k, i);
    for (size_t i = 0; i < degree; i++)
        fold(r, i, sparse_coefficient(a, k, GF251_BITS + i));
    clear_padding(r);
}

/* One word from each of 64 lanes in a row makes a square of 64 by 64 bits. Transposes every such
 * square, by exchanging blocks of half its side, then a quarter, and so on. */
HC_OUTLINE void transpose(fe *r) {
    uint64_t mask = UINT32_MAX;
    for (unsigned side = 32; side != 0; side /= 2, mask ^= mask << side)
        for (size_t block = 0; block < FE_SLICES; block += 2 * side)
            for (size_t i = block; i < block + side; i++) {
                const lane difference = ((r->c[i] >> side) ^ r->c[i + side]) & mask;
                r->c[i] ^= difference << side;
                r->c[i + side] ^= difference;
            }
}

HC_OUTLINE void fe_gather(fe *r, const uint8_t *bytes, size_t stride, size_t count) {
    memset(r, 0, sizeof *r);
    for (size_t i = 0; i < count && i < FE_LANES; i++)
        for (size_t word = 0; word < GF251_WORDS; word++)
            r->c[64 * word + i % 64][i / 64] = gf251_read_word(bytes + i * stride, word);
    transpose(r);
}

HC_OUTLINE void fe_scatter(uint8_t *bytes, size_t stride, size_t count, const fe *a) {
    fe words = *a;
    transpose(&words);
    for (size_t i = 0; i < count && i < FE_LANES; i++)
        for (size_t word = 0; word < GF251_WORDS; word++)
            gf251_write_word(bytes + i * stride, word, words.c[64 * word + i % 64][i / 64]);
}

#include "field/gf251/contract.h"

#endif
