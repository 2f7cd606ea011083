/* Tries one laid-out folder as SUPERCOP does: with misaligned buffers, and with outputs on top of
 * each input. Prints the results in hex, for keys whose bytes are given on standard input. */
#include OPERATION_HEADER
#include "api.h"
#include "randombytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) ((condition) ? (void)0 : (puts("failed: " #condition), exit(1)))

enum { ROOM = 512 };

void randombytes(unsigned char *bytes, unsigned long long length) {
    EXPECT(fread(bytes, 1, length, stdin) == length);
}

/* A misaligned copy of `bytes`, or zeros. */
static unsigned char *buffer(const unsigned char *bytes) {
    static _Alignas(64) unsigned char pool[32][ROOM + 64];
    static size_t used;
    unsigned char *fresh = pool[used++] + 1;
    return bytes == NULL ? fresh : memcpy(fresh, bytes, ROOM);
}

static void print(const unsigned char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        printf("%02x", bytes[i]);
    }
    puts("");
}

#ifdef TRY_crypto_sign
int main(void) {
    unsigned char *pk = buffer(NULL), *sk = buffer(NULL), *sm = buffer(NULL), *m = buffer(NULL);
    unsigned long long length = 0, opened = 0;
    memcpy(m, "abc", 4);
    EXPECT(crypto_sign_keypair(pk, sk) == 0);
    EXPECT(crypto_sign(sm, &length, m, 3, sk) == 0 && length == CRYPTO_BYTES + 3);
    print(pk, CRYPTO_PUBLICKEYBYTES);
    print(sm, length);

    unsigned char *over = buffer(m);
    EXPECT(crypto_sign(over, &length, over, 3, sk) == 0 && memcmp(over, sm, length) == 0);
    over = buffer(sk);
    EXPECT(crypto_sign(over, &length, m, 3, over) == 0 && memcmp(over, sm, length) == 0);
    EXPECT(crypto_sign_open(over, &opened, over, length, pk) == 0 && memcmp(over, m, 3) == 0);
    over = buffer(pk);
    EXPECT(crypto_sign_open(over, &opened, sm, length, over) == 0 && memcmp(over, m, 3) == 0);
    EXPECT(opened == 3);

    EXPECT(crypto_sign_open(over, &opened, sm, CRYPTO_BYTES - 1, pk) == -1 && opened == 0);
    sm[length - 1] ^= 1;
    EXPECT(crypto_sign_open(over, &opened, sm, length, pk) == -1);
}
#else
#ifdef TRY_crypto_scalarmult
#define CRYPTO_PUBLICKEYBYTES CRYPTO_BYTES
static int crypto_dh_keypair(unsigned char *pk, unsigned char *sk) {
    randombytes(sk, CRYPTO_SCALARBYTES);
    memcpy(pk, sk, CRYPTO_SCALARBYTES);
    return crypto_scalarmult_base(pk, pk);
}

static int crypto_dh(unsigned char *out, const unsigned char *pk, const unsigned char *sk) {
    return crypto_scalarmult(out, sk, pk);
}
#endif

int main(void) {
    unsigned char *pk = buffer(NULL), *sk = buffer(NULL), *shared = buffer(NULL);
    unsigned char *peer_pk = buffer(NULL), *peer_sk = buffer(NULL);
    EXPECT(crypto_dh_keypair(pk, sk) == 0 && crypto_dh_keypair(peer_pk, peer_sk) == 0);
    EXPECT(crypto_dh(shared, peer_pk, sk) == 0);
    print(pk, CRYPTO_PUBLICKEYBYTES);
    print(shared, CRYPTO_BYTES);

    unsigned char *over = buffer(pk);
    EXPECT(crypto_dh(over, over, peer_sk) == 0 && memcmp(over, shared, CRYPTO_BYTES) == 0);
    over = buffer(peer_sk);
    EXPECT(crypto_dh(over, pk, over) == 0 && memcmp(over, shared, CRYPTO_BYTES) == 0);
    EXPECT(crypto_dh(over, buffer(NULL), sk) == -1);
}
#endif
