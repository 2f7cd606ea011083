#include <cpuid.h>
#include <stdbool.h>

#include "dispatch/cpu.h"

enum {
    XCR0_YMM = 0x06, /* the SSE and AVX states */
    XCR0_ZMM = 0xe6, /* those, and the three AVX-512 states */
};

/* From EAX of leaf 1. Families 0x17 to 0x19 are Zen 1 to Zen 4, with Hygon's between. Zen 1 is the
 * models below 0x30 of the first. */
static hc_features core_kinds(unsigned signature) {
    const unsigned family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    if (family < 0x17 || family > 0x19)
        return 0;
    return family == 0x17 && (signature >> 16 & 0xf) < 3 ? HC_CORE_ZEN | HC_CORE_ZEN1 : HC_CORE_ZEN;
}

static uint32_t read_xcr0(void) {
    uint32_t low = 0, high = 0;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}

static hc_features when(bool present, hc_features feature) {
    return present ? feature : 0;
}

hc_features hc_cpu_detect(void) {
    unsigned eax = 0, ebx = 0, edx = 0, eax1 = 0, ecx1 = 0, ebx7 = 0, ecx7 = 0;
    __get_cpuid(1, &eax1, &ebx, &ecx1, &edx);
    __get_cpuid_count(7, 0, &eax, &ebx7, &ecx7, &edx); /* writes nothing if there is no leaf 7 */

    const uint32_t xcr0 = (ecx1 & bit_OSXSAVE) ? read_xcr0() : 0;
    const bool avx = (ecx1 & bit_AVX) && (xcr0 & XCR0_YMM) == XCR0_YMM;
    const bool zmm = avx && (xcr0 & XCR0_ZMM) == XCR0_ZMM && (ebx7 & bit_AVX512F) &&
                     (ebx7 & (unsigned)bit_AVX512VL);
    return HC_CPU_SSE2 | when(ecx1 & bit_PCLMUL, HC_CPU_PCLMUL) | when(avx, HC_CPU_AVX) |
           when(avx && (ebx7 & bit_AVX2), HC_CPU_AVX2) |
           when((ebx7 & bit_BMI) && (ebx7 & bit_BMI2), HC_CPU_BMI2) |
           when(ebx7 & bit_ADX, HC_CPU_ADX) | when(avx && (ecx7 & bit_VPCLMULQDQ), HC_CPU_VPCLMUL) |
           when(zmm, HC_CPU_AVX512VL) | when(zmm && (ebx7 & bit_AVX512IFMA), HC_CPU_IFMA) |
           when(avx && (ecx1 & bit_FMA), HC_CPU_FMA) | core_kinds(eax1);
}

#define XMM_REGISTERS                                                                              \
    "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10",       \
        "xmm11", "xmm12", "xmm13", "xmm14", "xmm15"

void hc_cpu_clear_registers(hc_features features) {
    /* Whatever the backend: the C library's memcpy uses these registers too. */
    if (features & HC_CPU_AVX512VL)
        __asm__ volatile(".irp n,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
                         "vpxord %xmm\\n, %xmm\\n, %xmm\\n\n"
                         ".endr\n"
                         ".irp n,0,1,2,3,4,5,6,7\n"
                         "kxorw %k\\n, %k\\n, %k\\n\n"
                         ".endr");
    if (features & HC_CPU_AVX)
        __asm__ volatile("vzeroupper" : : : XMM_REGISTERS);
    __asm__ volatile(".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n"
                     "pxor %%xmm\\n, %%xmm\\n\n"
                     ".endr\n"
                     ".irp r,eax,ecx,edx,esi,edi,r8d,r9d,r10d,r11d\n"
                     "xor %%\\r, %%\\r\n"
                     ".endr"
                     :
                     :
                     : XMM_REGISTERS, "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11",
                       "cc");
}

/* Only the kernel can set Intel's data-operand-independent timing mode. */
hc_cpu_mode hc_cpu_enter_constant_time(void) {
    return 0;
}

void hc_cpu_restore_mode(hc_cpu_mode mode) {
    (void)mode;
}
