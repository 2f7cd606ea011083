/* 2^521 - 1 by Ali's recursive method (section 3.2.2.3): every block is split again. 36 products.
 */
#ifndef HC_PAPERS_P521_RECURSIVE_H
#define HC_PAPERS_P521_RECURSIVE_H

#include "fields/tmvp64.h"

/* Matrix entries reach 17X, which passes 2^63 for X = 2^59. So factors must be reduced. */
#define FE_HEADROOM 1

THREE_WAY(toeplitz_9, 3, three_way_3, three_way_3)

#include "field/field.h"

#endif
