/* The rows of the dispatch table, read more than once, by table.c alone.
 *
 *   UNIT(BACKEND, SLOT, table)                 the backend fills the slot with that unit's table
 *   UNIT_UNLESS(BACKEND, SLOT, table, mask)    the same, but a CPU with all these features passes
 *                                              it over unless the backend is selected by name
 *   UNIT_AND_BATCH(BACKEND, SLOT, table)       one unit for SLOT and SLOT_BATCH
 */

#ifdef HC_HAVE_GENERIC64
UNIT_AND_BATCH(GENERIC64, X448, hc_generic64_x448)
UNIT_AND_BATCH(GENERIC64, X521, hc_generic64_x521)
UNIT_AND_BATCH(GENERIC64, X25519, hc_generic64_x25519)
UNIT_AND_BATCH(GENERIC64, ED448, hc_generic64_ed448)
UNIT_AND_BATCH(GENERIC64, ED521, hc_generic64_ed521)
UNIT_AND_BATCH(GENERIC64, ED25519, hc_generic64_ed25519)
UNIT_AND_BATCH(GENERIC64, P521, hc_generic64_p521)
#endif

#include "dispatch/units_arm.h"
#include "dispatch/units_avx2.h"
#include "dispatch/units_binary.h"
#include "dispatch/units_maps.h"
#include "dispatch/units_mulx.h"
