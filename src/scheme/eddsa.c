/* The instances of EdDSA. */
#include "scheme/eddsa.h"

const hc_eddsa hc_ed448 = {
    57,           447, {'S', 'i', 'g', 'E', 'd', '4', '4', '8', 0}, &hc_prime_448, &hc_order_448,
    HC_SLOT_ED448};
const hc_eddsa hc_ed448ph = {
    57,           447, {'S', 'i', 'g', 'E', 'd', '4', '4', '8', 1}, &hc_prime_448, &hc_order_448,
    HC_SLOT_ED448};
const hc_eddsa hc_ed521 = {
    66,           520, {'S', 'i', 'g', 'E', 'd', '5', '2', '1', 0}, &hc_prime_521, &hc_order_e521,
    HC_SLOT_ED521};
