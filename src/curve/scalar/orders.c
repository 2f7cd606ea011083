/* The group orders. */
#include "curve/scalar/scalar.h"

/* Ed448, X448 and decaf448 (RFC 8032). */
const hc_order hc_order_448 = {
    .value = {{0x2378c292ab5844f3, 0x216cc2728dc58f55, 0xc44edb49aed63690, 0xffffffff7cca23e9,
               0xffffffffffffffff, 0xffffffffffffffff, 0x3fffffffffffffff}},
    .bits = 446,
    .words = 7,
    .reciprocal = {0x41d542ea5343a023, 0xb85f3dcb26183ea8, 0x6a73052e8f11f112, 0x814af2df9341c2bc,
                   0xd00aa4e7e08edca4, 0xc873d6d54a7bb0e0, 0xe933d8d723a70aad, 0xbb124b65129c96fd,
                   0x00000008335dc163, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
                   0x0000000000000004},
};

/* E-521's subgroup (Aranha, Barreto, Pereira and Ricardini). */
const hc_order hc_order_e521 = {
    .value = {{0x40ea2435f5180d6b, 0xfbd8c4569a8f1f45, 0x36b8af5e7ec53f04, 0x15b6c64746fc85f7,
               0xfffffffffffffffd, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
               0x000000000000007f}},
    .bits = 519,
    .words = 9,
    .reciprocal = {0xe0f24b6f11968c81, 0x2c7726a91e4a4917, 0xca5443fc76cad475, 0x82eafc576f282b9f,
                   0x03ec109ceea595c3, 0xe823251d428604eb, 0x000ba924e6e2e40d, 0x0000000000000000,
                   0x0000000000000000, 0x0000000000000000, 0x0200000000000000},
};

/* P-521 (SEC 2). */
const hc_order hc_order_p521 = {
    .value = {{0xbb6fb71e91386409, 0x3bb5c9b8899c47ae, 0x7fcc0148f709a5d0, 0x51868783bf2f966b,
               0xfffffffffffffffa, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
               0x00000000000001ff}},
    .bits = 521,
    .words = 9,
    .reciprocal = {0x1e96c701e8a49686, 0xcd2dad1d7f46221c, 0xe6fdc408f501c8d1, 0xee14512412385bb1,
                   0x968bf1128d91dd98, 0x1a65200cffadc23d, 0x00016b9e5e1f1034, 0x0000000000000000,
                   0x0000000000000000, 0x0000000000000000, 0x0080000000000000},
};

/* Curve25519's subgroup (RFC 7748). */
const hc_order hc_order_25519 = {
    .value = {{0x5812631a5cf5d3ed, 0x14def9dea2f79cd6, 0x0000000000000000, 0x1000000000000000}},
    .bits = 253,
    .words = 4,
    .reciprocal = {0x054a560347545cf0, 0x7faf80eb68700589, 0x9dc924e5a45ffd7e, 0xd9603fdbbd01a55f,
                   0x4d3b69ee15b30aac, 0x065dc6c04ec5b651, 0xe530b773599cec78, 0x2ee573e5a6e5f719,
                   0xb5c63aa97a331b4f, 0xeec73d217f5be65c, 0x399411b7c309a3dc, 0xed9ce5a30a2c131b,
                   0x2106215d086329a7, 0xffffffffffffffeb, 0xffffffffffffffff, 0x000000000000000f},
};
