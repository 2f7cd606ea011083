/* Inversion by divsteps (Bernstein and Yang, "Fast constant-time gcd computation and modular
 * inversion"), in the variant that starts from delta = 1/2. With f odd, one step is
 *
 *     (delta, f, g) -> (1 - delta, g, (g - f) / 2)              if delta > 0 and g is odd,
 *                      (1 + delta, f, (g + (g mod 2) f) / 2)    otherwise.
 *
 * From f = the modulus and g = a, enough steps leave g = 0 and f = +-1. The same linear maps take
 * (d, e) from (0, 1) to d = f / a. The next n steps depend only on the low n bits, so they run in
 * one register, and their matrix is then applied to the long numbers. */
#include "field/invert.h"

#include <string.h>

#include "base/compiler.h"
#include "base/words.h"

#ifdef __SIZEOF_INT128__
typedef int64_t limb;
typedef uint64_t unsigned_limb;
typedef hc_int128 wide;
enum { LIMB_BITS = 64, RUN = 19 };
#else
typedef int32_t limb;
typedef uint32_t unsigned_limb;
typedef int64_t wide;
enum { LIMB_BITS = 32, RUN = 9 };
#endif

/* A batch is three runs of steps. It divides by 2^RADIX, which is a shift by one limb. */
enum { RADIX = 3 * RUN, MOST_LIMBS = 521 / RADIX + 1, WORDS = 9 };
#define LOW_BITS(n) (((limb)1 << (n)) - 1)

/* Limbs in [0, 2^RADIX), but for the last, which carries the sign. */
typedef struct {
    limb limb[MOST_LIMBS];
} number;

/* After n steps, 2^n (f, g) = (u f + v g, q f + r g), with |u| + |v| and |q| + |r| at most 2^n. */
typedef struct {
    limb u, v, q, r;
} matrix;

HC_INLINE limb barrier(limb value) {
    __asm__("" : "+r"(value));
    return value;
}

HC_INLINE limb sign_mask(limb value) {
    return barrier(value >> (LIMB_BITS - 1));
}

/* A run keeps a number's low bits and its row of the matrix in one word, as
 * low + 2^FIRST u + 2^SECOND v, where |low| < 2^RUN and the row starts out scaled by 2^RUN, so that
 * halving is exact. The two rows are independent, so |v| + |r| < 2^(RUN + 1), and a sum of the two
 * words is below 2^(SECOND + RUN + 1) <= 2^(LIMB_BITS - 1). */
enum { FIRST = RUN + 1, SECOND = 2 * RUN + 3 };

HC_INLINE void split_row(limb *u, limb *v, limb word) {
    *v = (word + ((limb)1 << (SECOND - 1))) >> SECOND;
    *u = (word - *v * ((limb)1 << SECOND) + ((limb)1 << (FIRST - 1))) >> FIRST;
}

/* RUN steps. zeta = -(delta + 1/2), so that its sign bit says delta > 0. */
HC_INLINE matrix run_steps(limb *zeta, limb f, limb g) {
    f = (f & LOW_BITS(RUN)) + ((limb)1 << (FIRST + RUN));
    g = (g & LOW_BITS(RUN)) + ((limb)1 << (SECOND + RUN));
    limb odd = barrier(-(g & 1));
    HC_UNROLL
    for (int i = 0; i < RUN; i++) {
        const limb positive = sign_mask(*zeta), swap = positive & odd;
        /* The 1 completes the negation of f. Otherwise the sum is even, and the shift drops it. */
        const limb sum = barrier(g + 1) + ((f ^ positive) & odd);
        f ^= (f ^ g) & swap;
        g = sum >> 1;
        odd = sign_mask((limb)((unsigned_limb)sum << (LIMB_BITS - 2))); /* sooner than from g */
        *zeta = (*zeta ^ swap) - 1;
    }
    matrix m;
    split_row(&m.u, &m.v, f);
    split_row(&m.q, &m.r, g);
    return m;
}

/* a x + b y modulo 2^LIMB_BITS. */
HC_INLINE limb dot_low(limb a, limb x, limb b, limb y) {
    return (limb)((unsigned_limb)a * (unsigned_limb)x + (unsigned_limb)b * (unsigned_limb)y);
}

/* Runs that are not needed only scale the matrix, so that every batch divides by the same. */
static matrix batch_steps(limb *zeta, limb f, limb g, unsigned steps_left) {
    matrix m = run_steps(zeta, f, g), s = m;
    for (unsigned done = RUN; done < RADIX; done += RUN) {
        const limb next_f = dot_low(s.u, f, s.v, g) >> RUN;
        g = dot_low(s.q, f, s.r, g) >> RUN;
        f = next_f;
        s = done < steps_left ? run_steps(zeta, f, g) : (matrix){1 << RUN, 0, 0, 1 << RUN};
        m = (matrix){s.u * m.u + s.v * m.q, s.u * m.v + s.v * m.r, s.q * m.u + s.r * m.q,
                     s.q * m.v + s.r * m.r};
    }
    return m;
}

/* (x, y) = (m (x, y) + (kx, ky) modulus) / 2^RADIX, where the division is exact. Each column is
 * below 2^(2 RADIX + 3). */
HC_INLINE void transform(number *x, number *y, const matrix *m, limb kx, limb ky,
                         const number *modulus, unsigned limbs) {
    const limb u = m->u, v = m->v, q = m->q, r = m->r;
    wide cx = (wide)u * x->limb[0] + (wide)v * y->limb[0] + (wide)kx * modulus->limb[0];
    wide cy = (wide)q * x->limb[0] + (wide)r * y->limb[0] + (wide)ky * modulus->limb[0];
    for (unsigned i = 1; i < limbs; i++) {
        const limb xi = x->limb[i], yi = y->limb[i], mi = modulus->limb[i];
        cx = (cx >> RADIX) + (wide)u * xi + (wide)v * yi + (wide)kx * mi;
        x->limb[i - 1] = (limb)cx & LOW_BITS(RADIX);
        cy = (cy >> RADIX) + (wide)q * xi + (wide)r * yi + (wide)ky * mi;
        y->limb[i - 1] = (limb)cy & LOW_BITS(RADIX);
    }
    x->limb[limbs - 1] = (limb)(cx >> RADIX);
    y->limb[limbs - 1] = (limb)(cy >> RADIX);
}

/* The multiple of the modulus M that makes a d + b e divisible by 2^RADIX. With d and e in
 * (-2M, M), its first part lifts them into (-M, M), and the second lies in (-2^RADIX, 0], so the
 * quotient is in (-2M, M) again. */
HC_INLINE limb correction(limb a, const number *d, limb b, const number *e, limb inverse,
                          unsigned limbs) {
    const limb lift = (a & sign_mask(d->limb[limbs - 1])) + (b & sign_mask(e->limb[limbs - 1]));
    const limb low = dot_low(a, d->limb[0], b, e->limb[0]);
    return lift - (dot_low(inverse, low, 1, lift) & LOW_BITS(RADIX));
}

/* x = +-(x + the modulus if x < 0), negated under the mask. */
static void lift_and_negate(number *x, limb negate, const number *modulus, unsigned limbs) {
    const limb lift = sign_mask(x->limb[limbs - 1]);
    limb carry = 0;
    for (unsigned i = 0; i < limbs; i++) {
        carry += ((x->limb[i] + (modulus->limb[i] & lift)) ^ negate) - negate;
        x->limb[i] = i + 1 < limbs ? carry & LOW_BITS(RADIX) : carry;
        carry >>= RADIX;
    }
}

static void load(number *r, const uint64_t words[WORDS]) {
    uint64_t padded[MOST_LIMBS] = {0}, digits[MOST_LIMBS];
    memcpy(padded, words, WORDS * sizeof *words);
    hc_words_split(digits, MOST_LIMBS, RADIX, padded);
    for (unsigned i = 0; i < MOST_LIMBS; i++)
        r->limb[i] = (limb)digits[i];
}

/* Limbs past those in use are zero. */
static void store(uint64_t words[WORDS], const number *a) {
    uint64_t padded[MOST_LIMBS], digits[MOST_LIMBS];
    for (unsigned i = 0; i < MOST_LIMBS; i++)
        digits[i] = (uint64_t)a->limb[i];
    hc_words_join(padded, MOST_LIMBS, RADIX, digits);
    memcpy(words, padded, WORDS * sizeof *words);
}

/* 1 / odd modulo 2^LIMB_BITS, by Newton's method from three correct bits. */
static limb invert_limb(limb odd) {
    unsigned_limb inverse = (unsigned_limb)odd;
    for (int bits = 3; bits < LIMB_BITS; bits *= 2)
        inverse *= 2 - (unsigned_limb)odd * inverse;
    return (limb)inverse;
}

void hc_invert(uint64_t r[9], const uint64_t a[9], const uint64_t modulus[9], unsigned bits) {
    /* For 0 <= g <= f <= 2^bits, n steps suffice if 4096 n > 9437 bits. That is the bound of
     * Bernstein's hull computation, as proved in HOL Light by Harrison. */
    const unsigned steps = 9437 * bits / 4096 + 1;
    unsigned limbs = 1;
    while (limbs * RADIX <= bits)
        limbs++;

    number m, f, g, d = {{0}}, e = {{1}};
    load(&m, modulus);
    load(&g, a);
    f = m;
    const limb inverse = invert_limb(m.limb[0]);
    limb zeta = -1;
    for (unsigned done = 0, needed = limbs; done < steps; done += RADIX) {
        const matrix t = batch_steps(&zeta, f.limb[0], g.limb[0], steps - done);
        /* Each batch to come reads one limb of f and g, and the sign of f = +-1 is in one more. */
        if ((needed - 2) * RADIX >= steps - done)
            needed--;
        transform(&f, &g, &t, 0, 0, &m, needed);
        transform(&d, &e, &t, correction(t.u, &d, t.v, &e, inverse, limbs),
                  correction(t.q, &d, t.r, &e, inverse, limbs), &m, limbs);
    }
    lift_and_negate(&d, barrier(-(f.limb[0] >> 1 & 1)), &m, limbs);
    lift_and_negate(&d, 0, &m, limbs);
    store(r, &d);
}
