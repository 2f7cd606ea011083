/* The rows of units.h for the prime fields in 32-bit limbs. */

UNIT_AND_BATCH(GENERIC32, X448, hc_generic32_x448)
UNIT_AND_BATCH(GENERIC32, X521, hc_generic32_x521)
UNIT_AND_BATCH(GENERIC32, X25519, hc_generic32_x25519)
UNIT_AND_BATCH(GENERIC32, ED448, hc_generic32_ed448)
UNIT_AND_BATCH(GENERIC32, ED521, hc_generic32_ed521)
UNIT_AND_BATCH(GENERIC32, ED25519, hc_generic32_ed25519)
UNIT_AND_BATCH(GENERIC32, P521, hc_generic32_p521)

/* On AArch64 these kernels are the aarch64 backend, and neon is bitslicing alone. On ARMv7, one
 * operation a lane takes fewer instructions for X25519 only. */
#if defined(HC_HAVE_NEON) && !defined(HC_HAVE_AARCH64)
UNIT_AND_BATCH(NEON, X448, hc_neon_x448)
UNIT_AND_BATCH(NEON, X521, hc_neon_x521)
UNIT(NEON, X25519, hc_neon_x25519)
UNIT(NEON, X25519_BATCH, hc_neon_x25519_batch)
UNIT_AND_BATCH(NEON, ED448, hc_neon_ed448)
UNIT_AND_BATCH(NEON, ED521, hc_neon_ed521)
UNIT_AND_BATCH(NEON, ED25519, hc_neon_ed25519)
UNIT_AND_BATCH(NEON, P521, hc_neon_p521)
UNIT(NEON, MAPS448, hc_maps448_neon)
UNIT(NEON, MAPS521, hc_maps521_neon)
UNIT_AND_BATCH(NEON, FIELD448, hc_field448_neon)
UNIT_AND_BATCH(NEON, FIELD521, hc_field521_neon)
UNIT_AND_BATCH(NEON, FIELD25519, hc_field25519_neon)
#endif

/* One element modulo 2^255 - 19 takes fewer instructions on generic64, and the larger Edwards
 * curves gain nothing from lanes: each lane must scan the whole comb. */
#ifdef HC_HAVE_AARCH64
UNIT(AARCH64, X448, hc_aarch64_x448)
UNIT(AARCH64, X448_BATCH, hc_aarch64_x448_batch)
UNIT(AARCH64, X521, hc_aarch64_x521)
UNIT(AARCH64, X521_BATCH, hc_aarch64_x521_batch)
UNIT(AARCH64, X25519_BATCH, hc_aarch64_x25519_batch)
UNIT_AND_BATCH(AARCH64, ED448, hc_aarch64_ed448)
UNIT_AND_BATCH(AARCH64, ED521, hc_aarch64_ed521)
UNIT(AARCH64, ED25519_BATCH, hc_aarch64_ed25519_batch)
UNIT(AARCH64, P521, hc_aarch64_p521)
UNIT(AARCH64, P521_BATCH, hc_aarch64_p521_batch)
UNIT(AARCH64, MAPS448, hc_maps448_aarch64)
UNIT(AARCH64, MAPS521, hc_maps521_aarch64)
UNIT_AND_BATCH(AARCH64, FIELD448, hc_field448_aarch64)
UNIT_AND_BATCH(AARCH64, FIELD521, hc_field521_aarch64)
#endif
