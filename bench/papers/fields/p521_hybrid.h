/* 2^521 - 1 by Ali's hybrid method (section 3.2.2.1), which the library ships. */
#ifndef HC_PAPERS_P521_HYBRID_H
#define HC_PAPERS_P521_HYBRID_H

#include "generic/64/p521.h"

#endif
