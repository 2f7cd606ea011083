/* Limbs and columns with one element in each lane, for batches: two lanes on ARMv7, and four on
 * AArch64, which can multiply the high half of a register. The kernels over them are those of the
 * portable 32-bit fields, and generic/32/carries.h has the interface. */
#ifndef HC_ARM_NEON_LANES_H
#define HC_ARM_NEON_LANES_H

#include <arm_neon.h>

#include "arm/neon/lookup.h"
#include "base/compiler.h"

#ifdef __aarch64__
#define FE_LANES 4
#else
#define FE_LANES 2
#endif
#define FE_LIMB_INDEX(i, lane) (FE_LANES * (i) + (lane))

typedef uint64_t fe_word __attribute__((vector_size(8 * FE_LANES)));
typedef int32_t limb32 __attribute__((vector_size(4 * FE_LANES)));
typedef uint32_t unsigned_limb32 __attribute__((vector_size(4 * FE_LANES)));

enum { LANE_PAIRS = FE_LANES / 2 };
typedef struct {
    int64x2_t lanes[LANE_PAIRS];
} column64;

HC_INLINE fe_word word_barrier(fe_word word) {
    __asm__("" : "+m"(word));
    return word;
}

#include "generic/32/digits.h"

typedef struct {
    limb32 limb[FE_LIMBS];
} fe_limbs;

/* The products as written fit the registers, and in the order that GCC would choose they do not. */
#ifdef __clang__
#define KEEP_ORDER(...) ((void)0)
#else
#define KEEP_ORDER(...) __asm__ volatile("" : __VA_ARGS__)
#endif

#ifdef __aarch64__

HC_INLINE column64 add_product(column64 column, limb32 a, limb32 b) {
    int64x2_t low = vmlal_s32(column.lanes[0], vget_low_s32(a), vget_low_s32(b));
    int64x2_t high = vmlal_high_s32(column.lanes[1], a, b);
    KEEP_ORDER("+w"(low), "+w"(high));
    return (column64){{low, high}};
}

HC_INLINE column64 column_from_limb(limb32 limb) {
    return (column64){{vmovl_s32(vget_low_s32(limb)), vmovl_high_s32(limb)}};
}

HC_INLINE limb32 limb_from_column(column64 column) {
    return vuzp1q_s32((int32x4_t)column.lanes[0], (int32x4_t)column.lanes[1]);
}

#else

HC_INLINE column64 add_product(column64 column, limb32 a, limb32 b) {
    int64x2_t sum = vmlal_s32(column.lanes[0], a, b);
    KEEP_ORDER("+w"(sum));
    return (column64){{sum}};
}

HC_INLINE column64 column_from_limb(limb32 limb) {
    return (column64){{vmovl_s32(limb)}};
}

HC_INLINE limb32 limb_from_column(column64 column) {
    return vmovn_s64(column.lanes[0]);
}

#endif

HC_INLINE column64 add_columns(column64 a, column64 b) {
    HC_UNROLL
    for (int i = 0; i < LANE_PAIRS; i++)
        a.lanes[i] += b.lanes[i];
    return a;
}

HC_INLINE column64 subtract_columns(column64 a, column64 b) {
    HC_UNROLL
    for (int i = 0; i < LANE_PAIRS; i++)
        a.lanes[i] -= b.lanes[i];
    return a;
}

HC_INLINE limb32 limb_splat(int32_t value) {
    return (limb32)((unsigned_limb32){0} + (uint32_t)value);
}

HC_INLINE limb32 limb_from_word(fe_word word) {
    return __builtin_convertvector(word, limb32);
}

HC_INLINE fe_word word_from_limb(limb32 limb) {
    return __builtin_convertvector(limb, fe_word);
}

/* The carry rounds to nearest, so the limb that stays is the low bits with their sign. Its shift
 * must be a constant expression, and a field has at most two widths of limb. */
HC_INLINE limb32 take_limb(column64 *column, int i) {
    const int spare = 32 - LIMB_BITS(i);
    const limb32 limb = (limb32)((unsigned_limb32)limb_from_column(*column) << spare) >> spare;
    HC_UNROLL
    for (int j = 0; j < LANE_PAIRS; j++)
        column->lanes[j] = LIMB_BITS(i) == LIMB_BITS(0)
                               ? vrshrq_n_s64(column->lanes[j], LIMB_BITS(0))
                               : vrshrq_n_s64(column->lanes[j], LIMB_BITS(FE_LIMBS - 1));
    return limb;
}

HC_INLINE void limbs_add(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        r->limb[i] = a->limb[i] + b->limb[i];
}

HC_INLINE void limbs_sub(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        r->limb[i] = a->limb[i] - b->limb[i];
}

HC_INLINE void limbs_select(fe_limbs *r, const fe_limbs *a, fe_word mask) {
    const limb32 chosen = limb_from_word(mask);
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        r->limb[i] ^= (r->limb[i] ^ a->limb[i]) & chosen;
}

#include "generic/32/carries.h"

#endif
