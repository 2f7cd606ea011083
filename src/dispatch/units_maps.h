/* The rows of units.h for the slots of ops_maps.h. */

UNIT(GENERIC32, HASH, hc_hash_generic)
UNIT(GENERIC32, MAPS448, hc_maps448_generic32)
UNIT(GENERIC32, MAPS521, hc_maps521_generic32)
UNIT_AND_BATCH(GENERIC32, FIELD448, hc_field448_generic32)
UNIT_AND_BATCH(GENERIC32, FIELD521, hc_field521_generic32)
UNIT_AND_BATCH(GENERIC32, FIELD25519, hc_field25519_generic32)

#ifdef HC_HAVE_GENERIC64
UNIT(GENERIC64, HASH, hc_hash_generic)
UNIT(GENERIC64, MAPS448, hc_maps448_generic64)
UNIT(GENERIC64, MAPS521, hc_maps521_generic64)
UNIT_AND_BATCH(GENERIC64, FIELD448, hc_field448_generic64)
UNIT_AND_BATCH(GENERIC64, FIELD521, hc_field521_generic64)
UNIT_AND_BATCH(GENERIC64, FIELD25519, hc_field25519_generic64)
#endif

#ifdef HC_HAVE_AVX2
UNIT(AVX2, HASH, hc_hash_avx2)
#endif
