/* 2^521 - 1 by Ali's mixed method (section 3.2.2.2): P2, P3 and P4 are split again. 45 products. */
#ifndef HC_PAPERS_P521_MIXED_H
#define HC_PAPERS_P521_MIXED_H

#include "fields/tmvp64.h"

/* With X = 4 (2^58 + 2^28), a factor is at most 6X < 2^63 in size, and a partial column at most
 * 66 X^2 < 2^127. */
#define FE_HEADROOM 4

THREE_WAY(toeplitz_9, 3, schoolbook_3, three_way_3)

#include "field/field.h"

#endif
