/* The addition of held points (job/group.h) on x^2 + y^2 = 1 + d x^2 y^2, where -d = s^2. It takes
 * x from the dual law and y from the usual one (Hisil, Wong, Carter and Dawson, "Twisted Edwards
 * curves revisited"):
 *
 *     x = (x1 y1 + x2 y2) / (y1 y2 + x1 x2),    y = (y1 y2 - x1 x2) / (1 - d x1 y1 x2 y2).
 *
 * The first denominator is the y of the points' difference, times a unit, and the second is never
 * 0. So it fails only if the difference has order 4, which that of even points never has.
 *
 * With B and A the products of the Z + sT and of the Z - sT, the sum is sx = E / G and y = F / H:
 *
 *     E = s^2 (B - A),  H = s^2 (B + A),  G, F = 2 s^2 Y1 Y2 +- 2 sX1 sX2.
 *
 * 8M, or four-way, two products. */
#ifndef HC_CURVE_POINT_EDWARDS_HELD_H
#define HC_CURVE_POINT_EDWARDS_HELD_H

#include "curve/point/projective.h"

#ifndef POINT_FOUR_WAY

HC_INLINE void held_add(uint64_t *r, const uint64_t *first, const uint64_t *second, bool subtract) {
    fe p[4], e, f, g, h;
    HC_UNROLL
    for (int c = 0; c < 4; c++) { /* negating a point swaps its last two coordinates */
        fe_load_held(&p[c], first, c, true);
        fe_load_held(&e, second, c >= 2 && subtract ? c ^ 1 : c, true);
        fe_mul(&p[c], &p[c], &e);
    }
    if (subtract)
        fe_neg(&p[0], &p[0]);
    fe_mul_small(&p[0], &p[0], 2);
    fe_mul_small(&p[1], &p[1], 2 * CURVE_MINUS_D);
    fe_sub(&f, &p[1], &p[0]);
    fe_add(&g, &p[1], &p[0]);
    fe_add(&h, &p[2], &p[3]);
    fe_sub(&e, &p[2], &p[3]);
    fe_fit(&e, 2);
    fe_fit(&f, 2);
    fe_fit(&g, 2);
    fe_fit(&h, 2);
    fe_mul_small(&e, &e, CURVE_MINUS_D);
    fe_mul_small(&h, &h, CURVE_MINUS_D);

    fe_mul(&p[0], &e, &h);
    fe_mul(&p[1], &f, &g);
    fe_mul(&p[2], &g, &h);
    fe_mul(&p[3], &e, &f);
    fe_store_extended(r, p);
}

#else

typedef uint64_t words4 __attribute__((vector_size(32)));

/* Copies the words of a point a vector at a time, and if asked, XORs the identity in. */
HC_INLINE void held_copy(void *to, const void *from, bool flipped) {
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++) {
        const uint64_t flip = flipped && hc_held_flip(i, 1, true);
        words4 word;
        memcpy(&word, (const char *)from + sizeof word * (size_t)i, sizeof word);
        word ^= (words4){0, flip, flip, flip};
        memcpy((char *)to + sizeof word * (size_t)i, &word, sizeof word);
    }
}

/* The same word of the four coordinates lies side by side. */
HC_INLINE void held_load_lanes(fe4 *r, const uint64_t *held, bool swap_last) {
    vec4 words[FE_WORDS];
    held_copy(words, held, true);
    HC_UNROLL
    for (int i = 0; i < FE_WORDS; i++)
        words[i] = swap_last ? VEC4_PICK(words[i], 0, 1, 3, 2) : words[i];
    fe4_split(r, words);
}

/* The loop over the lanes is written so that a compiler can give each a lane of a vector. */
HC_INLINE void held_store_lanes(uint64_t *held, const fe4 *a) {
    _Alignas(words4) int64_t packed[4 * FE_WORDS], words[FE_WORDS][4];
    limbs4_to_packed(packed, &a->limbs);
    held_copy(words, packed, false);
    for (int lane = 0; lane < 4; lane++) {
        int64_t own[FE_WORDS];
        hc_element reduced;
        HC_UNROLL
        for (int i = 0; i < FE_WORDS; i++)
            own[i] = words[i][lane];
        packed_reduce(&reduced, own);
        HC_UNROLL
        for (int i = 0; i < FE_WORDS; i++)
            words[i][lane] = (int64_t)reduced.word[i];
    }
    held_copy(held, words, true);
    memset(held + 4 * FE_WORDS, 0, sizeof(uint64_t[HC_HELD_WORDS]) - sizeof words);
}

/* left = the sum. `sign` is that of the second point's x. */
HC_INLINE void held_add_lanes(fe4 *left, fe4 *right, int sign) {
    const uint64_t ss = CURVE_MINUS_D;
    const vec4 signs = signs4_of(sign, 1, 1, 1);
    fe4 products;
    fe4_mul(&products, left, right);
    fe4_mul_small(left, &products, (const uint64_t[4]){2, 2 * ss, ss, ss});
    FE4_FOR_ROWS(i) {
        const row4 p = row_resign(fe4_row(left, i), signs);
        const row4 fghe = row_add(ROW_PICK(p, 1, 0, 3, 2), row_times(p, -1, 1, 1, -1));
        fe4_set_row(left, i, ROW_PICK(fghe, 3, 0, 1, 3));
        fe4_set_row(right, i, ROW_PICK(fghe, 2, 1, 2, 0));
    }
    fe4_mul(&products, left, right); /* (sX, Y, Z, sT) */
    FE4_FOR_ROWS(i) {
        const row4 p = fe4_row(&products, i);
        fe4_set_row(left, i, ROW_BLEND(p, row_butterfly(p), 0, 0, 1, 1));
    }
}

HC_INLINE void held_add(uint64_t *r, const uint64_t *first, const uint64_t *second, bool subtract) {
    fe4 left, right;
    held_load_lanes(&left, first, false);
    held_load_lanes(&right, second, subtract);
    held_add_lanes(&left, &right, subtract ? -1 : 1);
    held_store_lanes(r, &left);
}

#endif

#endif
