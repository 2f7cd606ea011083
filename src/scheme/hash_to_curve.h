/* The suites of RFC 9380. The context of `input` is the domain separation tag, and `count` is the
 * number of points that are added: 2 to hash, or 1 to encode. */
#ifndef HC_SCHEME_HASH_TO_CURVE_H
#define HC_SCHEME_HASH_TO_CURVE_H

#include "highcurve/hash_to_curve.h"
#include "highcurve/message.h"

highcurve_status hc_hash_to_p521(uint8_t *point, size_t count, highcurve_message input);
highcurve_status hc_hash_to_edwards448(uint8_t *point, size_t count, highcurve_message input);
highcurve_status hc_hash_to_curve448(uint8_t *point, size_t count, highcurve_message input);
highcurve_status hc_hash_to_decaf448(highcurve_decaf448_point *r, highcurve_message input);
highcurve_status hc_hash_to_decaf448_scalar(highcurve_decaf448_scalar *r, highcurve_message input);

#endif
