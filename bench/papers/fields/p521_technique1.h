/* 2^521 - 1 by Ali's Technique-1 (section 4.2): three ways, and then two where there is room. 189
 * products. */
#ifndef HC_PAPERS_P521_TECHNIQUE1_H
#define HC_PAPERS_P521_TECHNIQUE1_H

#include "fields/tmvp32.h"

/* The sums of the first split reach 6L, and need unsigned words. Where it has differences, the
 * second split's sums are at most 4 (L - 1), and its differences 2L + 126 in size: both fit signed
 * words. */
SCHOOLBOOK(unsigned_6, 6, unsigned_product)
TWO_WAY(signed_6, 3, signed_3, signed_3)
THREE_WAY(toeplitz_18, 6, unsigned_6, signed_6)

#include "field/field.h"

#endif
