/* Results are the same in every floating-point environment, which is left as it was. */
#include <fenv.h>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "base/compiler.h"
#include "catalogue/harness.h"

static sample prepared, reference;

#ifdef __x86_64__
/* fegetround reads the x87's mode alone. In the first of these any exception would trap, and the
 * second has every bit set. */
static void under_extreme_mxcsr(sample *s) {
    static const unsigned VALUES[] = {0, 0xffff};
    const unsigned usual = _mm_getcsr();
    for (size_t i = 0; i < HC_COUNT(VALUES); i++) {
        sample_copy(s, &prepared);
        _mm_setcsr(VALUES[i]);
        const unsigned before = _mm_getcsr();
        sample_run(s);
        const unsigned after = _mm_getcsr();
        _mm_setcsr(usual);
        if (!sample_agrees(s, &reference) || after != before)
            finding("it depends on MXCSR, or changes it from %#x", before);
    }
}
#endif

static void in_each_mode(const call *row) {
    static const int MODES[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    static const char *const NAMES[] = {"upward", "downward", "toward zero"};
    static sample s;
    (void)row;
    for (size_t i = 0; i < HC_COUNT(MODES); i++) {
        sample_copy(&s, &prepared);
        fesetround(MODES[i]);
        feclearexcept(FE_ALL_EXCEPT);
        sample_run(&s);
        const bool untouched = fegetround() == MODES[i] && !fetestexcept(FE_ALL_EXCEPT);
        fesetround(FE_TONEAREST);
        if (!sample_agrees(&s, &reference))
            finding("the result differs when rounding %s", NAMES[i]);
        if (!untouched)
            finding("it changes the floating-point environment");
    }
#ifdef __x86_64__
    under_extreme_mxcsr(&s);
#endif
}

static void check(const call *row) {
    sample_prepare(&prepared, row, VARIANT_RANDOM, options.count);
    sample_copy(&reference, &prepared);
    sample_run(&reference);
    expect_status(&reference);
    for_each_backend(row, in_each_mode);
}

int main(int argc, char **argv) {
    harness_start(argc, argv, "Runs each function in every rounding mode.");
    for_each_call(check);
    return harness_finish();
}
