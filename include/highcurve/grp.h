/* Arithmetic modulo a generalised repunit prime p = t^m + ... + t + 1 (Granger and Moss,
 * "Generalised Mersenne numbers revisited"). See docs/grp.md.
 *
 * An element is an array of m + 1 limbs that the caller provides. Limbs x stand for the sum of
 * x[i] t^i, divided by the Montgomery factor b^q. Every function returns reduced limbs, from
 * -2^(k + 1) to below 2^(k + 1) where k = ceil(log2 t), and takes any such. So no sequence of calls
 * can overflow. All zeros are the element 0. An output may be any of the inputs.
 *
 * Time depends on the parameters alone, which are public. */
#ifndef HIGHCURVE_GRP_H
#define HIGHCURVE_GRP_H

#include "status.h"

#define HIGHCURVE_GRP_MAX_LIMBS 127
#define HIGHCURVE_GRP_MAX_REDUCTIONS 128
#define HIGHCURVE_GRP_MAX_BYTES 914
#define HIGHCURVE_GRP_PRESET_COUNT 10

#ifdef __cplusplus
extern "C" {
#endif

/* How the limbs of a product are divided by b. */
enum {
    HIGHCURVE_GRP_BY_SHIFT = 0, /* b = 2^shift: the paper's Algorithm 4, and the faster */
    HIGHCURVE_GRP_BY_WORD = 1   /* b = 2^64: its Algorithm 2, for any even t */
};

/* t = 2^shift cofactor. */
typedef struct highcurve_grp_parameters {
    uint32_t limbs;      /* m + 1 */
    uint32_t shift;      /* l */
    uint64_t cofactor;   /* c */
    uint32_t reductions; /* q, the divisions by b after each product; the paper takes 2 */
    uint32_t method;     /* HIGHCURVE_GRP_BY_SHIFT or HIGHCURVE_GRP_BY_WORD */
} highcurve_grp_parameters;

/* One of the codes below. */
typedef int32_t highcurve_grp_condition;

enum {
    HIGHCURVE_GRP_STABLE = 0,
    HIGHCURVE_GRP_BAD_SETTING = 1,  /* the method, the word size or the number of reductions */
    HIGHCURVE_GRP_BAD_LIMBS = 2,    /* m + 1 is not an odd prime up to HIGHCURVE_GRP_MAX_LIMBS */
    HIGHCURVE_GRP_BAD_BASE = 3,     /* the shift is 0, or t is below 4 */
    HIGHCURVE_GRP_OVERFLOWS = 4,    /* the paper's (7.1): a column needs more than two words */
    HIGHCURVE_GRP_UNDER_REDUCED = 5 /* its (7.2): q reductions leave the limbs too large */
};

/* A modulus and its constants. It is only read after highcurve_grp_init, so threads may share it.
 */
typedef struct highcurve_grp {
    uint64_t opaque[576];
} highcurve_grp;

/* The first condition that the parameters fail, for words of 8 to 64 bits. This library's words
 * have 64 on every target. Primality is not tested: `highcurve grp check` does that. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_grp_condition
highcurve_grp_check(const highcurve_grp_parameters *parameters, uint32_t word_bits);

/* A description in English. Never null, also for an unknown code. */
HIGHCURVE_API const char *highcurve_grp_condition_message(highcurve_grp_condition condition);

/* The primes of the paper's Table 4, which have kernels of their own, in its order. An index from
 * HIGHCURVE_GRP_PRESET_COUNT up is HIGHCURVE_BAD_ARGUMENT. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_grp_preset(highcurve_grp_parameters *parameters, size_t index);

/* Parameters that are not stable are HIGHCURVE_BAD_ARGUMENT. The context then has no limbs. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_grp_init(highcurve_grp *grp, const highcurve_grp_parameters *parameters);

/* The limbs of an element, the bits of p, and the bytes of p or of an encoding. */
HIGHCURVE_API size_t highcurve_grp_limbs(const highcurve_grp *grp);
HIGHCURVE_API size_t highcurve_grp_bits(const highcurve_grp *grp);
HIGHCURVE_API size_t highcurve_grp_bytes(const highcurve_grp *grp);

/* Numbers are little-endian. A length other than highcurve_grp_bytes is HIGHCURVE_BAD_LENGTH.
 * Decoding a number of p or more is HIGHCURVE_BAD_ARGUMENT. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_grp_modulus(uint8_t *bytes,
                                                                          size_t length,
                                                                          const highcurve_grp *grp);
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_grp_decode(int64_t *r,
                                                                         const highcurve_grp *grp,
                                                                         const uint8_t *bytes,
                                                                         size_t length);
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_grp_encode(uint8_t *bytes,
                                                                         size_t length,
                                                                         const highcurve_grp *grp,
                                                                         const int64_t *a);

HIGHCURVE_API void highcurve_grp_add(int64_t *r, const highcurve_grp *grp, const int64_t *a,
                                     const int64_t *b);
HIGHCURVE_API void highcurve_grp_sub(int64_t *r, const highcurve_grp *grp, const int64_t *a,
                                     const int64_t *b);
HIGHCURVE_API void highcurve_grp_mul(int64_t *r, const highcurve_grp *grp, const int64_t *a,
                                     const int64_t *b);
HIGHCURVE_API void highcurve_grp_square(int64_t *r, const highcurve_grp *grp, const int64_t *a);

/* `count` products of packed elements, for the price of erasing the stack once. The output is apart
 * from the inputs, or is exactly one of them. */
HIGHCURVE_API void highcurve_grp_mul_batch(int64_t *r, const highcurve_grp *grp, const int64_t *a,
                                           const int64_t *b, size_t count);

/* r = a^(p - 2). If that is not the inverse of a, because a is 0 or p is composite, the result is
 * HIGHCURVE_NO_SOLUTION. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_grp_invert(int64_t *r,
                                                                         const highcurve_grp *grp,
                                                                         const int64_t *a);

/* 1 if a and b are the same element, whatever their limbs, or else 0. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK int highcurve_grp_equal(const highcurve_grp *grp,
                                                           const int64_t *a, const int64_t *b);

/* r = condition ? a : b */
HIGHCURVE_API void highcurve_grp_select(int64_t *r, const highcurve_grp *grp, int condition,
                                        const int64_t *a, const int64_t *b);

/* The same element with a random multiple of p, below t - 1, added to its limbs. The first takes
 * the system's randomness, or gives HIGHCURVE_NO_ENTROPY. The second takes 64 random bits. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status
highcurve_grp_randomize(int64_t *r, const highcurve_grp *grp, const int64_t *a);
HIGHCURVE_API void highcurve_grp_randomize_with(int64_t *r, const highcurve_grp *grp,
                                                const int64_t *a, uint64_t random_bits);

#ifdef __cplusplus
}
#endif

#endif
