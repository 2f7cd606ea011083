/* What the library asks of the CPU itself. One cpu_*.c implements this for each architecture. */
#ifndef HC_DISPATCH_CPU_H
#define HC_DISPATCH_CPU_H

#include <stdint.h>

typedef uint16_t hc_features;

/* A feature counts only if the operating system also saves its registers. */
enum {
    HC_CPU_SSE2 = 1 << 0,
    HC_CPU_PCLMUL = 1 << 1,
    HC_CPU_AVX = 1 << 2,
    HC_CPU_AVX2 = 1 << 3,
    HC_CPU_BMI2 = 1 << 4, /* with BMI1 */
    HC_CPU_ADX = 1 << 5,
    HC_CPU_VPCLMUL = 1 << 6,
    HC_CPU_AVX512VL = 1 << 7,
    HC_CPU_NEON = 1 << 8,
    HC_CPU_PMULL = 1 << 9,
    HC_CPU_DIT = 1 << 10,
    HC_CPU_IFMA = 1 << 11, /* with AVX-512 F and VL */
    HC_CPU_FMA = 1 << 12,
};
enum { HC_FEATURE_COUNT = 13 };

/* Kinds of core that a candidate may be kept off, or to, in the bits above the features. */
enum {
    HC_CORE_ZEN1 = 1 << 15, /* works a 256-bit vector as two halves */
    HC_CORE_WIDE = 1 << 14, /* AArch64, and multiplies 64-bit numbers at full speed */
    HC_CORE_ZEN = 1 << 13,  /* Zen 1 to 4, which add doubles on pipes of their own */
};

static inline const char *hc_feature_name(unsigned bit) {
    static const char *const NAMES[HC_FEATURE_COUNT] = {
        "sse2",     "pclmul", "avx",   "avx2", "bmi2", "adx", "vpclmul",
        "avx512vl", "neon",   "pmull", "dit",  "ifma", "fma",
    };
    return NAMES[bit];
}

hc_features hc_cpu_detect(void);

/* Zeroes the registers that a call need not preserve. */
void hc_cpu_clear_registers(hc_features features);

/* Turns on data-independent timing, where the CPU has such a mode, and gives what to restore. */
typedef uint64_t hc_cpu_mode;
hc_cpu_mode hc_cpu_enter_constant_time(void);
void hc_cpu_restore_mode(hc_cpu_mode mode);

#endif
