/* 2^221 - 3 by 16 products. */
#ifndef HC_PAPERS_P221_SCHOOLBOOK_H
#define HC_PAPERS_P221_SCHOOLBOOK_H

#include "fields/p221.h"

#include "generic/64/schoolbook.h"

#include "field/field.h"

#endif
