/* The kernels round to nearest, and raise the inexact exception. So a job sets MXCSR for itself,
 * and gives the caller's back with its flags, which would otherwise tell something of the limbs. */
#ifndef HC_FMA_MODE_H
#define HC_FMA_MODE_H

#include <stdint.h>

#include "base/compiler.h"

enum {
    MXCSR_OWN = 0x1f80, /* to nearest, with every exception masked and no flag set */
    MXCSR_INEXACT = 0x20,
};

HC_INLINE uint32_t mxcsr_read(void) {
    uint32_t value;
    __asm__ volatile("vstmxcsr %0" : "=m"(value) : : "memory");
    return value;
}

HC_INLINE void mxcsr_write(uint32_t value) {
    __asm__ volatile("vldmxcsr %0" : : "m"(value) : "memory");
}

HC_INLINE uint32_t mxcsr_enter(void) {
    const uint32_t callers = mxcsr_read();
    mxcsr_write(MXCSR_OWN);
    return callers;
}

/* Any other flag would mean a subnormal, an infinity or a NaN, on which an instruction can be slow.
 */
HC_INLINE void mxcsr_leave(const uint32_t *callers) {
    HC_ASSERT((mxcsr_read() & ~(uint32_t)MXCSR_INEXACT) == MXCSR_OWN);
    mxcsr_write(*callers);
}

#undef FE_ENTER /* a four-way unit has that of its scalar field */
#define FE_ENTER()                                                                                 \
    __attribute__((cleanup(mxcsr_leave), unused)) const uint32_t callers_mxcsr = mxcsr_enter()

#endif
