/* 2^521 - 1 by 324 products of 32 bits. */
#ifndef HC_PAPERS_P521_SCHOOLBOOK32_H
#define HC_PAPERS_P521_SCHOOLBOOK32_H

#include "fields/tmvp32.h"

SCHOOLBOOK(toeplitz_18, 18, unsigned_product)

#include "field/field.h"

#endif
