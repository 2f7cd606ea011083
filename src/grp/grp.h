/* Generalised repunit primes: what the files of this folder share. Numbered algorithms and
 * conditions are those of Granger and Moss, "Generalised Mersenne numbers revisited". */
#ifndef HC_GRP_GRP_H
#define HC_GRP_GRP_H

#include <highcurve/grp.h>

enum { GRP_MAX = HIGHCURVE_GRP_MAX_LIMBS };

/* Table 4: limbs, shift and cofactor. Each takes two reductions by shifting. */
/* clang-format off */
#define GRP_PRESETS(PRESET)                                                                        \
    PRESET(11, 42, 513) PRESET(11, 34, 15) PRESET(11, 34, 17)                                      \
    PRESET(7, 34, 2047) PRESET(7, 27, 32769) PRESET(7, 37, 33)                                     \
    PRESET(5, 59, 3) PRESET(5, 54, 7) PRESET(5, 33, 8388607) PRESET(5, 52, 7)
/* clang-format on */

/* The contents of a highcurve_grp. */
typedef struct __attribute__((may_alias)) {
    highcurve_grp_parameters parameters;
    uint64_t base;                   /* t */
    uint32_t base_bits;              /* k */
    uint32_t bits;                   /* of p */
    uint32_t kernel;                 /* see hc_grp_choose_kernel */
    uint32_t dropped;                /* low bits of a limb that its quotient by t ignores */
    uint64_t reciprocal;             /* 2^32 / (t / 2^dropped), rounded down */
    uint64_t modulus[GRP_MAX];       /* p, in as many words as there are limbs */
    uint64_t weights[GRP_MAX];       /* t^i / (t^(m + 1) - 1) mod 2^64, for Algorithm 2 */
    int64_t factor_squared[GRP_MAX]; /* limbs whose plain value is b^2q */
    int64_t digit_base[GRP_MAX];     /* the element 2^k */
} hc_grp;

/* parameters.c. The parameters must be stable. */
void hc_grp_init(hc_grp *grp, const highcurve_grp_parameters *parameters);

/* multiply.c */
uint32_t hc_grp_choose_kernel(const highcurve_grp_parameters *parameters);
size_t hc_grp_mul_stack(const hc_grp *grp);
void hc_grp_mul(int64_t *r, const hc_grp *grp, const int64_t *a, const int64_t *b);

/* linear.c */
void hc_grp_add(int64_t *r, const hc_grp *grp, const int64_t *a, const int64_t *b);
void hc_grp_sub(int64_t *r, const hc_grp *grp, const int64_t *a, const int64_t *b);
void hc_grp_select(int64_t *r, const hc_grp *grp, uint64_t mask, const int64_t *a,
                   const int64_t *b);
void hc_grp_randomize(int64_t *r, const hc_grp *grp, const int64_t *a, uint64_t random_bits);

/* convert.c. Those that return a mask give all ones for success, and otherwise zero r. */
void hc_grp_evaluate(uint64_t *words, const hc_grp *grp, const uint64_t *digits);
uint64_t hc_grp_decode(int64_t *r, const hc_grp *grp, const uint8_t *bytes, size_t length);
void hc_grp_encode(uint8_t *bytes, size_t length, const hc_grp *grp, const int64_t *a);
uint64_t hc_grp_equal(const hc_grp *grp, const int64_t *a, const int64_t *b);

/* invert.c */
uint64_t hc_grp_invert(int64_t *r, const hc_grp *grp, const int64_t *a);

/* Limbs whose plain value is 0 and 1. A product with the second divides by b^q. */
extern const int64_t hc_grp_zero[GRP_MAX], hc_grp_plain_one[GRP_MAX];

#endif
