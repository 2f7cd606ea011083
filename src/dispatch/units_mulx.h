/* The rows of the bmi2 and adx backends. See units.h. */

#ifdef HC_HAVE_BMI2
UNIT_AND_BATCH(BMI2, X448, hc_bmi2_x448)
UNIT_AND_BATCH(BMI2, X521, hc_bmi2_x521)
UNIT_AND_BATCH(BMI2, ED448, hc_bmi2_ed448)
UNIT_AND_BATCH(BMI2, ED521, hc_bmi2_ed521)
UNIT_AND_BATCH(BMI2, P521, hc_bmi2_p521)
UNIT(BMI2, MAPS448, hc_maps448_bmi2)
UNIT(BMI2, MAPS521, hc_maps521_bmi2)
#endif

#ifdef HC_HAVE_ADX
UNIT_AND_BATCH(ADX, X448, hc_adx_x448)
UNIT_AND_BATCH(ADX, X521, hc_adx_x521)
UNIT_AND_BATCH(ADX, ED448, hc_adx_ed448)
UNIT_AND_BATCH(ADX, ED521, hc_adx_ed521)
UNIT_AND_BATCH(ADX, P521, hc_adx_p521)
UNIT(ADX, MAPS448, hc_maps448_adx)
UNIT(ADX, MAPS521, hc_maps521_adx)
#endif
