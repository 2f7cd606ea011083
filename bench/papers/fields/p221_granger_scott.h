/* 2^221 - 3 by Granger and Scott's Algorithm 3: 10 products. */
#ifndef HC_PAPERS_P221_GRANGER_SCOTT_H
#define HC_PAPERS_P221_GRANGER_SCOTT_H

#include "fields/p221.h"

#include "fields/crandall.h"

#include "field/field.h"

#endif
