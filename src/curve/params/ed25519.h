/* edwards25519, which serves only for X25519's public keys. */
#ifndef HC_CURVE_PARAMS_ED25519_H
#define HC_CURVE_PARAMS_ED25519_H

/* d = -121665 / 121666. */
#define CURVE_TWISTED_MINUS_D 121665
#define CURVE_TWISTED_D_OVER 121666
#define CURVE_ORDER hc_order_25519
#define CURVE_AGREEMENT_COMB hc_comb_x25519

#endif
