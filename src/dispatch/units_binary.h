/* The rows of the dispatch table for GF(2^251). See units.h. */

/* clang-format off */
UNIT(GENERIC32, BBE251, hc_bbe251_generic32)
UNIT(GENERIC32, BBE251_BATCH, hc_bbe251_batch_generic32)
UNIT_AND_BATCH(GENERIC32, GF251, hc_gf251_generic32)

#ifdef HC_HAVE_GENERIC64
UNIT(GENERIC64, BBE251, hc_bbe251_generic64)
UNIT(GENERIC64, BBE251_BATCH, hc_bbe251_batch_generic64)
UNIT_AND_BATCH(GENERIC64, GF251, hc_gf251_generic64)
#endif

#ifdef HC_HAVE_SSE2
UNIT(SSE2, BBE251_BATCH, hc_bbe251_batch_sse2)
#endif

#ifdef HC_HAVE_AVX2
UNIT(AVX2, BBE251_BATCH, hc_bbe251_batch_avx2)
#endif

#ifdef HC_HAVE_PCLMUL
UNIT_AND_BATCH(PCLMUL, BBE251, hc_bbe251_pclmul)
UNIT_AND_BATCH(PCLMUL, GF251, hc_gf251_pclmul)
#endif

#ifdef HC_HAVE_VPCLMUL
UNIT(VPCLMUL, BBE251, hc_bbe251_vpclmul)
UNIT(VPCLMUL, BBE251_BATCH, hc_bbe251_batch_vpclmul)
UNIT(VPCLMUL, GF251, hc_gf251_vpclmul)
UNIT(VPCLMUL, GF251_BATCH, hc_gf251_batch_vpclmul)
#endif

#ifdef HC_HAVE_NEON
UNIT(NEON, BBE251, hc_bbe251_neon)
UNIT(NEON, BBE251_BATCH, hc_bbe251_batch_neon)
UNIT_AND_BATCH(NEON, GF251, hc_gf251_neon)
#endif

#ifdef HC_HAVE_PMULL
UNIT_AND_BATCH(PMULL, BBE251, hc_bbe251_pmull)
UNIT_AND_BATCH(PMULL, GF251, hc_gf251_pmull)
#endif
/* clang-format on */
