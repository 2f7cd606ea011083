/* d (x + x^2 + y + y^2) = (x + x^2)(y + y^2) over GF(2^251) (Bernstein, "Batch binary Edwards"). */
#ifndef HC_CURVE_PARAMS_BBE251_H
#define HC_CURVE_PARAMS_BBE251_H

#include <stdint.h>

/* t^57 + t^54 + t^44 + 1 */
#define CURVE_D (UINT64_C(1) << 57 | UINT64_C(1) << 54 | UINT64_C(1) << 44 | 1)

/* t^2 + t + 1, the smallest w of a point of prime order. The paper names no base point. */
#define CURVE_BASE_W UINT64_C(7)

enum { LADDER_BITS = 251 };

#endif
