/* The permutation Keccak-f[1600] (FIPS 202). Lane (x, y) is at index x + 5 y. */
#ifndef HC_HASH_KECCAK_H
#define HC_HASH_KECCAK_H

#include <stdint.h>

#include "base/compiler.h"

static const uint64_t KECCAK_IOTA[24] = {
    0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000,
    0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
    0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a,
    0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003,
    0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
};

static const uint8_t KECCAK_RHO[5][5] = {
    {0, 1, 62, 28, 27},  {36, 44, 6, 55, 20}, {3, 10, 43, 25, 39},
    {41, 45, 15, 21, 8}, {18, 2, 61, 56, 14},
};

static const uint8_t MOD5[17] = {0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1};

HC_INLINE uint64_t rotate_left(uint64_t x, unsigned n) {
    return x << n | x >> (-n & 63);
}

/* One round, a row of the output at a time. `parity` holds the sums of the input's columns, and
 * is left with those of the output's. */
HC_INLINE void keccak_round(uint64_t out[25], const uint64_t in[25], uint64_t parity[5],
                            uint64_t iota) {
    uint64_t theta[5];
    HC_UNROLL
    for (int x = 0; x < 5; x++)
        theta[x] = parity[MOD5[x + 4]] ^ rotate_left(parity[MOD5[x + 1]], 1);

    HC_UNROLL
    for (int y = 0; y < 5; y++) {
        uint64_t row[5];
        HC_UNROLL
        for (int x = 0; x < 5; x++) { /* pi brings lane (x + 3 y, x) here */
            const int from = MOD5[x + 3 * y];
            row[x] = rotate_left(in[from + 5 * x] ^ theta[from], KECCAK_RHO[x][from]);
        }
        HC_UNROLL
        for (int x = 0; x < 5; x++) {
            const uint64_t chi = row[x] ^ (~row[MOD5[x + 1]] & row[MOD5[x + 2]]);
            out[x + 5 * y] = x + y == 0 ? chi ^ iota : chi;
            parity[x] = y == 0 ? out[x] : parity[x] ^ chi;
        }
    }
}

static void keccak_permute(uint64_t lanes[25]) {
    uint64_t other[25], parity[5];
    HC_UNROLL
    for (int x = 0; x < 5; x++)
        parity[x] = lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20];
    for (int round = 0; round < 24; round += 2) {
        keccak_round(other, lanes, parity, KECCAK_IOTA[round]);
        keccak_round(lanes, other, parity, KECCAK_IOTA[round + 1]);
    }
}

#endif
