/* The rows of the dispatch table, read more than once, by table.c alone.
 *
 *   UNIT(BACKEND, SLOT, table)                 the backend fills the slot with that unit's table
 *   UNIT_AND_BATCH(BACKEND, SLOT, table)       one unit for SLOT and SLOT_BATCH
 */

/* clang-format off */
UNIT_AND_BATCH(GENERIC32, X448, hc_generic32_x448)
UNIT_AND_BATCH(GENERIC32, X521, hc_generic32_x521)
UNIT_AND_BATCH(GENERIC32, X25519, hc_generic32_x25519)
UNIT_AND_BATCH(GENERIC32, ED448, hc_generic32_ed448)
UNIT_AND_BATCH(GENERIC32, ED521, hc_generic32_ed521)
UNIT_AND_BATCH(GENERIC32, ED25519, hc_generic32_ed25519)
UNIT_AND_BATCH(GENERIC32, P521, hc_generic32_p521)
UNIT(GENERIC32, HASH, hc_generic_hash)
UNIT(GENERIC32, MAPS448, hc_generic32_maps448)
UNIT(GENERIC32, MAPS521, hc_generic32_maps521)
UNIT_AND_BATCH(GENERIC32, FIELD448, hc_generic32_field448)
UNIT_AND_BATCH(GENERIC32, FIELD521, hc_generic32_field521)
UNIT_AND_BATCH(GENERIC32, FIELD25519, hc_generic32_field25519)
UNIT(GENERIC32, BBE251, hc_generic32_bbe251)
UNIT(GENERIC32, BBE251_BATCH, hc_generic32_bbe251_batch)
UNIT_AND_BATCH(GENERIC32, GF251, hc_generic32_gf251)

#ifdef HC_HAVE_GENERIC64
UNIT_AND_BATCH(GENERIC64, X448, hc_generic64_x448)
UNIT_AND_BATCH(GENERIC64, X521, hc_generic64_x521)
UNIT_AND_BATCH(GENERIC64, X25519, hc_generic64_x25519)
UNIT_AND_BATCH(GENERIC64, ED448, hc_generic64_ed448)
UNIT_AND_BATCH(GENERIC64, ED521, hc_generic64_ed521)
UNIT_AND_BATCH(GENERIC64, ED25519, hc_generic64_ed25519)
UNIT_AND_BATCH(GENERIC64, P521, hc_generic64_p521)
UNIT(GENERIC64, HASH, hc_generic_hash)
UNIT(GENERIC64, MAPS448, hc_generic64_maps448)
UNIT(GENERIC64, MAPS521, hc_generic64_maps521)
UNIT_AND_BATCH(GENERIC64, FIELD448, hc_generic64_field448)
UNIT_AND_BATCH(GENERIC64, FIELD521, hc_generic64_field521)
UNIT_AND_BATCH(GENERIC64, FIELD25519, hc_generic64_field25519)
UNIT(GENERIC64, BBE251, hc_generic64_bbe251)
UNIT(GENERIC64, BBE251_BATCH, hc_generic64_bbe251_batch)
UNIT_AND_BATCH(GENERIC64, GF251, hc_generic64_gf251)
#endif

#ifdef HC_HAVE_SSE2
UNIT(SSE2, BBE251_BATCH, hc_sse2_bbe251_batch)
#endif

#ifdef HC_HAVE_BMI2
UNIT_AND_BATCH(BMI2, X448, hc_bmi2_x448)
UNIT_AND_BATCH(BMI2, X521, hc_bmi2_x521)
UNIT_AND_BATCH(BMI2, ED448, hc_bmi2_ed448)
UNIT_AND_BATCH(BMI2, ED521, hc_bmi2_ed521)
UNIT_AND_BATCH(BMI2, P521, hc_bmi2_p521)
UNIT(BMI2, MAPS448, hc_bmi2_maps448)
UNIT(BMI2, MAPS521, hc_bmi2_maps521)
#endif

#ifdef HC_HAVE_ADX
UNIT_AND_BATCH(ADX, X448, hc_adx_x448)
UNIT_AND_BATCH(ADX, X521, hc_adx_x521)
UNIT_AND_BATCH(ADX, ED448, hc_adx_ed448)
UNIT_AND_BATCH(ADX, ED521, hc_adx_ed521)
UNIT_AND_BATCH(ADX, P521, hc_adx_p521)
UNIT(ADX, MAPS448, hc_adx_maps448)
UNIT(ADX, MAPS521, hc_adx_maps521)
#endif

#ifdef HC_HAVE_AVX2
UNIT(AVX2, X448, hc_avx2_x448)
UNIT(AVX2, X448_BATCH, hc_avx2_x448_batch)
UNIT(AVX2, X521, hc_avx2_x521)
UNIT(AVX2, X521_BATCH, hc_avx2_x521_batch)
UNIT(AVX2, X25519, hc_avx2_x25519)
UNIT(AVX2, X25519_BATCH, hc_avx2_x25519_batch)
UNIT(AVX2, ED448, hc_avx2_ed448)
UNIT(AVX2, ED448_BATCH, hc_avx2_ed448_batch)
UNIT(AVX2, ED521, hc_avx2_ed521)
UNIT(AVX2, ED521_BATCH, hc_avx2_ed521_batch)
UNIT(AVX2, ED25519, hc_avx2_ed25519)
UNIT(AVX2, ED25519_BATCH, hc_avx2_ed25519_batch)
UNIT(AVX2, P521, hc_avx2_p521)
UNIT(AVX2, P521_BATCH, hc_avx2_p521_batch)
UNIT(AVX2, HASH, hc_avx2_hash)
UNIT(AVX2, FIELD448_BATCH, hc_avx2_field448)
UNIT(AVX2, FIELD521_BATCH, hc_avx2_field521)
UNIT(AVX2, FIELD25519_BATCH, hc_avx2_field25519)
UNIT(AVX2, BBE251_BATCH, hc_avx2_bbe251_batch)
#endif

#ifdef HC_HAVE_PCLMUL
UNIT_AND_BATCH(PCLMUL, BBE251, hc_pclmul_bbe251)
UNIT_AND_BATCH(PCLMUL, GF251, hc_pclmul_gf251)
#endif

#ifdef HC_HAVE_VPCLMUL
UNIT(VPCLMUL, BBE251, hc_vpclmul_bbe251)
UNIT(VPCLMUL, BBE251_BATCH, hc_vpclmul_bbe251_batch)
UNIT(VPCLMUL, GF251, hc_vpclmul_gf251)
UNIT(VPCLMUL, GF251_BATCH, hc_vpclmul_gf251_batch)
#endif

#ifdef HC_HAVE_NEON
UNIT(NEON, BBE251, hc_neon_bbe251)
UNIT(NEON, BBE251_BATCH, hc_neon_bbe251_batch)
UNIT_AND_BATCH(NEON, GF251, hc_neon_gf251)
/* On AArch64 the prime fields belong to the aarch64 backend. On ARMv7, one operation a lane takes
 * fewer instructions for X25519 only. */
#ifndef HC_HAVE_AARCH64
UNIT_AND_BATCH(NEON, X448, hc_neon_x448)
UNIT_AND_BATCH(NEON, X521, hc_neon_x521)
UNIT(NEON, X25519, hc_neon_x25519)
UNIT(NEON, X25519_BATCH, hc_neon_x25519_batch)
UNIT_AND_BATCH(NEON, ED448, hc_neon_ed448)
UNIT_AND_BATCH(NEON, ED521, hc_neon_ed521)
UNIT_AND_BATCH(NEON, ED25519, hc_neon_ed25519)
UNIT_AND_BATCH(NEON, P521, hc_neon_p521)
UNIT(NEON, MAPS448, hc_neon_maps448)
UNIT(NEON, MAPS521, hc_neon_maps521)
UNIT_AND_BATCH(NEON, FIELD448, hc_neon_field448)
UNIT_AND_BATCH(NEON, FIELD521, hc_neon_field521)
UNIT_AND_BATCH(NEON, FIELD25519, hc_neon_field25519)
#endif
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
UNIT(AARCH64, MAPS448, hc_aarch64_maps448)
UNIT(AARCH64, MAPS521, hc_aarch64_maps521)
UNIT_AND_BATCH(AARCH64, FIELD448, hc_aarch64_field448)
UNIT_AND_BATCH(AARCH64, FIELD521, hc_aarch64_field521)
#endif

#ifdef HC_HAVE_PMULL
UNIT_AND_BATCH(PMULL, BBE251, hc_pmull_bbe251)
UNIT_AND_BATCH(PMULL, GF251, hc_pmull_gf251)
#endif
/* clang-format on */
