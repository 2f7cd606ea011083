/* The stability conditions, and the constants of a modulus. Everything here is public. */
#include "grp/grp.h"

#include <stdbool.h>
#include <string.h>

static uint32_t bit_length(uint64_t value) {
    return value == 0 ? 0 : 64 - (uint32_t)__builtin_clzll(value);
}

static uint32_t ceil_log2(uint64_t value) {
    return bit_length(value - 1);
}

static bool is_odd_prime(uint32_t n) {
    for (uint32_t divisor = 3; divisor * divisor <= n; divisor += 2)
        for (uint32_t multiple = divisor * divisor; multiple <= n; multiple += divisor)
            if (multiple == n)
                return false;
    return n >= 3 && n & 1;
}

/* log2 b */
static uint32_t reduction_bits(const highcurve_grp_parameters *parameters, uint32_t word_bits) {
    return parameters->method == HIGHCURVE_GRP_BY_WORD ? word_bits : parameters->shift;
}

highcurve_grp_condition highcurve_grp_check(const highcurve_grp_parameters *parameters,
                                            uint32_t word_bits) {
    if (word_bits < 8 || word_bits > 64 || parameters->method > HIGHCURVE_GRP_BY_WORD ||
        parameters->reductions == 0 || parameters->reductions > HIGHCURVE_GRP_MAX_REDUCTIONS)
        return HIGHCURVE_GRP_BAD_SETTING;
    if (parameters->limbs > GRP_MAX || !is_odd_prime(parameters->limbs))
        return HIGHCURVE_GRP_BAD_LIMBS;
    if (parameters->shift == 0 || parameters->cofactor == 0)
        return HIGHCURVE_GRP_BAD_BASE;
    const uint64_t k = (uint64_t)parameters->shift + ceil_log2(parameters->cofactor);
    if (k < 2)
        return HIGHCURVE_GRP_BAD_BASE;

    /* A column is m / 2 products of differences of k + 3 bits, counting the sign. Each reduction
     * shortens it by one bit less than b has, down to the k + 2 bits of a reduced limb. */
    const uint64_t column_bits = ceil_log2(parameters->limbs / 2) + 2 * k + 5;
    if (column_bits > 2 * word_bits)
        return HIGHCURVE_GRP_OVERFLOWS;
    if (column_bits > k + 2 + parameters->reductions * (reduction_bits(parameters, word_bits) - 1))
        return HIGHCURVE_GRP_UNDER_REDUCED;
    return HIGHCURVE_GRP_STABLE;
}

const char *highcurve_grp_condition_message(highcurve_grp_condition condition) {
    switch (condition) {
    case HIGHCURVE_GRP_STABLE:
        return "the parameters are stable";
    case HIGHCURVE_GRP_BAD_SETTING:
        return "the method must be known, the word size 8 to 64 bits, and the reductions 1 to 128";
    case HIGHCURVE_GRP_BAD_LIMBS:
        return "the number of limbs, m + 1, must be an odd prime of at most 127";
    case HIGHCURVE_GRP_BAD_BASE:
        return "the base t must be at least 4, with a shift of at least 1";
    case HIGHCURVE_GRP_OVERFLOWS:
        return "condition (7.1) fails: t is so large that a product overflows two words";
    case HIGHCURVE_GRP_UNDER_REDUCED:
        return "condition (7.2) fails: the reductions leave a product's limbs too large";
    default:
        return "unknown condition";
    }
}

highcurve_status highcurve_grp_preset(highcurve_grp_parameters *parameters, size_t index) {
#define PRESET(limbs, shift, cofactor) {limbs, shift, cofactor, 2, HIGHCURVE_GRP_BY_SHIFT},
    static const highcurve_grp_parameters PRESETS[HIGHCURVE_GRP_PRESET_COUNT] = {
        GRP_PRESETS(PRESET)};
#undef PRESET
    memset(parameters, 0, sizeof *parameters);
    if (index >= HIGHCURVE_GRP_PRESET_COUNT)
        return HIGHCURVE_BAD_ARGUMENT;
    *parameters = PRESETS[index];
    return HIGHCURVE_OK;
}

static void find_modulus(hc_grp *grp) {
    uint64_t ones[GRP_MAX];
    for (uint32_t i = 0; i < GRP_MAX; i++)
        ones[i] = 1;
    hc_grp_evaluate(grp->modulus, grp, ones);
    for (uint32_t i = 0; i < grp->parameters.limbs; i++)
        if (grp->modulus[i] != 0)
            grp->bits = 64 * i + bit_length(grp->modulus[i]);
}

/* Bit by bit, so that the library needs no division. */
static void find_reciprocal(hc_grp *grp) {
    grp->dropped = grp->base_bits > 16 ? grp->base_bits - 16 : 0;
    for (uint64_t bit = UINT64_C(1) << 31; bit != 0; bit >>= 1)
        if ((grp->reciprocal | bit) * (grp->base >> grp->dropped) <= UINT64_C(1) << 32)
            grp->reciprocal |= bit;
}

/* With u = t^(m + 1), which is even, 1 / (u - 1) = -(1 + u + u^2 + ...) modulo 2^64. */
static void find_weights(hc_grp *grp) {
    uint64_t cycle = 1, weight = 0;
    for (uint32_t i = 0; i < grp->parameters.limbs; i++)
        cycle *= grp->base;
    for (uint64_t term = 1; term != 0; term *= cycle)
        weight -= term;
    for (uint32_t i = 0; i < grp->parameters.limbs; i++, weight *= grp->base)
        grp->weights[i] = weight;
}

static void power_of_two(int64_t *r, const hc_grp *grp, uint32_t exponent) {
    r[0] = 1;
    while (exponent-- > 0)
        hc_grp_add(r, grp, r, r);
}

void hc_grp_init(hc_grp *grp, const highcurve_grp_parameters *parameters) {
    memset(grp, 0, sizeof *grp);
    grp->parameters = *parameters;
    grp->base = parameters->cofactor << parameters->shift;
    grp->base_bits = ceil_log2(grp->base);
    grp->kernel = hc_grp_choose_kernel(parameters);
    find_modulus(grp);
    find_reciprocal(grp);
    find_weights(grp);

    const uint32_t factor_bits = parameters->reductions * reduction_bits(parameters, 64);
    power_of_two(grp->factor_squared, grp, 2 * factor_bits);
    power_of_two(grp->digit_base, grp, factor_bits + grp->base_bits);
}
