/* Limbs and columns with one element in each of four lanes, for batches. The kernels over them are
 * those of the portable 32-bit fields: generic/32/carries.h has the interface. */
#ifndef HC_ARM_AARCH64_LANES_H
#define HC_ARM_AARCH64_LANES_H

#include <arm_neon.h>

#include "base/compiler.h"

#define FE_LANES 4
#define FE_LIMB_INDEX(i, lane) (FE_LANES * (i) + (lane))

typedef uint64_t fe_word __attribute__((vector_size(8 * FE_LANES)));

HC_INLINE fe_word word_barrier(fe_word word) {
    __asm__("" : "+m"(word));
    return word;
}

#include "generic/32/digits.h"

typedef int32x4_t limb32;
typedef struct {
    int64x2_t low, high; /* lanes 0 and 1, and lanes 2 and 3 */
} column64;

typedef struct {
    limb32 limb[FE_LIMBS];
} fe_limbs;

HC_INLINE column64 add_product(column64 column, limb32 a, limb32 b) {
    column.low = vmlal_s32(column.low, vget_low_s32(a), vget_low_s32(b));
    column.high = vmlal_high_s32(column.high, a, b);
#ifndef __clang__
    /* The order as written fits the registers, and the one that GCC would choose does not. */
    __asm__ volatile("" : "+w"(column.low), "+w"(column.high));
#endif
    return column;
}

HC_INLINE column64 add_columns(column64 a, column64 b) {
    return (column64){a.low + b.low, a.high + b.high};
}

HC_INLINE column64 subtract_columns(column64 a, column64 b) {
    return (column64){a.low - b.low, a.high - b.high};
}

HC_INLINE limb32 limb_splat(int32_t value) {
    return vdupq_n_s32(value);
}

HC_INLINE column64 column_from_limb(limb32 limb) {
    return (column64){vmovl_s32(vget_low_s32(limb)), vmovl_high_s32(limb)};
}

HC_INLINE limb32 limb_from_column(column64 column) {
    return vuzp1q_s32(vreinterpretq_s32_s64(column.low), vreinterpretq_s32_s64(column.high));
}

HC_INLINE limb32 limb_from_word(fe_word word) {
    return __builtin_convertvector(word, limb32);
}

HC_INLINE fe_word word_from_limb(limb32 limb) {
    return __builtin_convertvector(limb, fe_word);
}

/* The carry rounds to nearest, so the limb that stays is the low bits with their sign. */
HC_INLINE limb32 take_limb(column64 *column, int i) {
    const int spare = 32 - LIMB_BITS(i);
    const limb32 limb = (limb32)((uint32x4_t)limb_from_column(*column) << spare) >> spare;
#define CARRY(bits) (column64){vrshrq_n_s64(column->low, bits), vrshrq_n_s64(column->high, bits)}
    /* The shift must be a constant expression, and a field has at most two widths. */
    *column = LIMB_BITS(i) == LIMB_BITS(0) ? CARRY(LIMB_BITS(0)) : CARRY(LIMB_BITS(FE_LIMBS - 1));
#undef CARRY
    return limb;
}

HC_INLINE void limbs_add(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        r->limb[i] = vaddq_s32(a->limb[i], b->limb[i]);
}

HC_INLINE void limbs_sub(fe_limbs *r, const fe_limbs *a, const fe_limbs *b) {
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        r->limb[i] = vsubq_s32(a->limb[i], b->limb[i]);
}

HC_INLINE void limbs_select(fe_limbs *r, const fe_limbs *a, fe_word mask) {
    const uint32x4_t chosen = vreinterpretq_u32_s32(limb_from_word(mask));
    HC_UNROLL
    for (int i = 0; i < FE_LIMBS; i++)
        r->limb[i] = vbslq_s32(chosen, a->limb[i], r->limb[i]);
}

#include "generic/32/carries.h"

#endif
