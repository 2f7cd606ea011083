/* Put before each file of the ifma backend, so that Valgrind, which lacks AVX-512, can run its
 * source. Every intrinsic beyond AVX2 becomes plain vector code with the same result. */
#include <immintrin.h>

#include "base/mask.h"

/* Vectors pass only between functions that are compiled like this. */
#pragma GCC diagnostic ignored "-Wpsabi"

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses) */

/* No register holds 512 bits, so the barrier on a vector, x, goes through memory. */
#define __asm__(...) __asm("" : "+m"(x))

typedef uint64_t stand_in4 __attribute__((vector_size(32)));
typedef uint64_t stand_in8 __attribute__((vector_size(64)));

/* The product of the low 52 bits of each lane, in halves of 26: its low 52 bits, or its high. */
static __attribute__((noinline, unused)) __m256i product52(__m256i a, __m256i b, int high) {
    const __m256i mask = _mm256_set1_epi64x((1 << 26) - 1);
    const __m256i a0 = a & mask, a1 = a >> 26 & mask, b0 = b & mask, b1 = b >> 26 & mask;
    const __m256i middle = _mm256_mul_epu32(a0, b1) + _mm256_mul_epu32(a1, b0);
    const stand_in4 low = (stand_in4)(_mm256_mul_epu32(a0, b0) + ((middle & mask) << 26));
    return (__m256i)(high ? (stand_in4)_mm256_mul_epu32(a1, b1) + ((stand_in4)middle >> 26) +
                                (low >> 52)
                          : low << 12 >> 12);
}

typedef union {
    __m512i whole;
    __m256i half[2];
} halves;

static __attribute__((noinline, unused)) void products52(halves *r, const halves *a,
                                                         const halves *b, int high) {
    for (int i = 0; i < 2; i++)
        r->half[i] = _mm256_add_epi64(r->half[i], product52(a->half[i], b->half[i], high));
}

static __attribute__((noinline, unused)) __m512i multiply_add8(__m512i sum, __m512i a, __m512i b,
                                                               int high) {
    halves r = {sum};
    products52(&r, &(halves){a}, &(halves){b}, high);
    return r.whole;
}

/* A permutation in a register depends on no address, so this one picks by masks. */
#define CHOOSE(name, type, count)                                                                  \
    static __attribute__((noinline, unused)) type name(type x, type order, type y) {               \
        typedef int32_t pieces __attribute__((vector_size(sizeof(type))));                         \
        pieces r = {0};                                                                            \
        for (int i = 0; i < 2 * (count); i++) {                                                    \
            const pieces differs = ((pieces)order & (2 * (count)-1)) ^ i;                          \
            r |= (differs - 1) >> 31 & ((pieces)(i < (count) ? x : y))[i % (count)];               \
        }                                                                                          \
        return (type)r;                                                                            \
    }
CHOOSE(choose4, __m256i, 8)
CHOOSE(choose8, __m512i, 16)

#undef _mm256_madd52lo_epu64
#undef _mm256_madd52hi_epu64
#undef _mm256_permutex2var_epi32
#undef _mm256_srai_epi64
#undef _mm256_alignr_epi64
#undef _mm256_shuffle_i64x2
#undef _mm512_slli_epi64
#undef _mm512_srli_epi64
#undef _mm512_srai_epi64

#define _mm256_madd52lo_epu64(sum, a, b) _mm256_add_epi64(sum, product52(a, b, 0))
#define _mm256_madd52hi_epu64(sum, a, b) _mm256_add_epi64(sum, product52(a, b, 1))
#define _mm256_permutex2var_epi32 choose4
#define _mm256_srai_epi64(a, n) ((a) >> (n))
#define _mm256_srav_epi64(a, n) ((a) >> (n))
#define _mm256_mask_sub_epi64(kept, k, a, b)                                                       \
    ((kept) ^ (((kept) ^ _mm256_sub_epi64(a, b)) & -((__m256i){k, k >> 1, k >> 2, k >> 3} & 1)))
#define _mm256_alignr_epi64(a, b, n) __builtin_shufflevector(b, a, n, n + 1, n + 2, n + 3)
#define _mm256_shuffle_i64x2(a, b, n) _mm256_permute2x128_si256(a, b, (n & 1) | (2 + (n >> 1)) << 4)

#define _mm512_madd52lo_epu64(sum, a, b) multiply_add8(sum, a, b, 0)
#define _mm512_madd52hi_epu64(sum, a, b) multiply_add8(sum, a, b, 1)
#define _mm512_permutex2var_epi32 choose8
#define _mm512_add_epi64(a, b) ((__m512i)((stand_in8)(a) + (stand_in8)(b)))
#define _mm512_sub_epi64(a, b) ((__m512i)((stand_in8)(a) - (stand_in8)(b)))
#define _mm512_and_si512(a, b) ((a) & (b))
#define _mm512_or_si512(a, b) ((a) | (b))
#define _mm512_slli_epi64(a, n) ((__m512i)((stand_in8)(a) << (n)))
#define _mm512_srli_epi64(a, n) ((__m512i)((stand_in8)(a) >> (n)))
#define _mm512_srai_epi64(a, n) ((a) >> (n))

#ifdef PLANTED_LEAK /* a permutation that reads memory at the secret index */
static __attribute__((noinline, unused)) __m256i leaky(__m256i x, __m256i order, __m256i y) {
    const volatile char table[8] = {0};
    return choose4(x, order, y) + table[order[0] & 7];
}
#undef _mm256_permutex2var_epi32
#define _mm256_permutex2var_epi32 leaky
#endif

/* NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses) */
