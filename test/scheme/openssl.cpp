// Hashes and signatures against OpenSSL, on random inputs.
#include <memory>

#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/x509.h>

#include "scheme/calls.hpp"

using namespace test;

namespace {

template <class T> using Owned = std::unique_ptr<T, void (*)(T *)>;

Bytes openssl_hash(const EVP_MD *type, const Bytes &message, size_t length) {
    const Owned<EVP_MD_CTX> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    Bytes out(length);
    REQUIRE(EVP_DigestInit(context.get(), type) == 1);
    REQUIRE(EVP_DigestUpdate(context.get(), message.data(), message.size()) == 1);
    REQUIRE((type == EVP_shake256() ? EVP_DigestFinalXOF(context.get(), out.data(), length)
                                    : EVP_DigestFinal(context.get(), out.data(), nullptr)) == 1);
    return out;
}

// Feeds a message in random pieces, and checks that the state ends wiped.
template <class State, class Final>
void stream(Random &random, const Bytes &message, void (*init)(State *),
            void (*update)(State *, const uint8_t *, size_t), const Final &final) {
    State state;
    init(&state);
    update(&state, nullptr, 0);
    for (size_t done = 0, piece = 0; done < message.size(); done += piece) {
        piece = 1 + random.below(message.size() - done);
        update(&state, &message[done], piece);
    }
    final(&state);
    REQUIRE(std::count(std::begin(state.opaque), std::end(state.opaque), 0) == 32);
}

template <class State>
void check_sha2(const EVP_MD *type, void (*init)(State *),
                void (*update)(State *, const uint8_t *, size_t),
                void (*final)(uint8_t *, State *)) {
    for_each_backend("sha512", [&] {
        Random random;
        for (size_t length = 0; length < 520; length++) {
            const Bytes message = random.bytes(length),
                        expected = openssl_hash(type, message, EVP_MD_get_size(type));
            INFO("message " << hex(message));
            Bytes digest(expected.size());
            stream(random, message, init, update,
                   [&](State *state) { final(digest.data(), state); });
            REQUIRE(digest == expected);
            REQUIRE(sha2(expected.size(), message) == expected);
        }
    });
}

Bytes openssl_sign(EVP_PKEY *key, const EVP_MD *type, const Bytes &message) {
    const Owned<EVP_MD_CTX> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    Bytes signature(139);
    size_t length = signature.size();
    REQUIRE(EVP_DigestSignInit(context.get(), nullptr, type, nullptr, key) == 1);
    REQUIRE(EVP_DigestSign(context.get(), signature.data(), &length, message.data(),
                           message.size()) == 1);
    return slice(signature, 0, length);
}

// A SEC 1 structure with the secret and the curve's name, from which OpenSSL derives the rest.
Owned<EVP_PKEY> openssl_p521_key(const Bytes &secret) {
    const Bytes der = join({from_hex("30500201010442"), secret, from_hex("a00706052b81040023")});
    const uint8_t *start = der.data();
    return {d2i_PrivateKey(EVP_PKEY_EC, nullptr, &start, static_cast<long>(der.size())),
            EVP_PKEY_free};
}

} // namespace

TEST_CASE("SHA-2 agrees with OpenSSL at every length, whole or in pieces") {
    check_sha2(EVP_sha224(), highcurve_sha224_init, highcurve_sha224_update,
               highcurve_sha224_final);
    check_sha2(EVP_sha256(), highcurve_sha256_init, highcurve_sha256_update,
               highcurve_sha256_final);
    check_sha2(EVP_sha384(), highcurve_sha384_init, highcurve_sha384_update,
               highcurve_sha384_final);
    check_sha2(EVP_sha512(), highcurve_sha512_init, highcurve_sha512_update,
               highcurve_sha512_final);
}

TEST_CASE("SHAKE256 agrees with OpenSSL at every length, whole or in pieces") {
    for_each_backend("shake256", [] {
        Random random;
        for (size_t length = 0; length < 560; length++) {
            const Bytes message = random.bytes(length),
                        expected = openssl_hash(EVP_shake256(), message, 560 - length);
            INFO("message " << hex(message));
            Bytes out(expected.size());
            stream(random, message, highcurve_shake256_init, highcurve_shake256_update,
                   [&](auto *state) { highcurve_shake256_final(out.data(), out.size(), state); });
            REQUIRE(out == expected);
            REQUIRE(shake256(message, expected.size()) == expected);
        }
    });
}

TEST_CASE("Ed448 makes and accepts OpenSSL's signatures") {
    Random random;
    for (int length = 1; length < rounds(150); length++) {
        const Bytes secret = random.bytes(57), message = random.bytes(length);
        const Owned<EVP_PKEY> key(
            EVP_PKEY_new_raw_private_key(EVP_PKEY_ED448, nullptr, secret.data(), 57),
            EVP_PKEY_free);
        const Bytes expected = openssl_sign(key.get(), nullptr, message);
        for_each_backend("ed448_sign", [&] {
            INFO("secret " << hex(secret));
            const Signed ours = Ed448::make(secret, message, {});
            REQUIRE(ours.signature == expected);
            REQUIRE(Ed448::check(ours) == HIGHCURVE_OK);
        });
    }
}

TEST_CASE("ECDSA signatures pass to and from OpenSSL, in DER") {
    Random random;
    for (int round = 0; round < rounds(15); round++) {
        for (const EVP_MD *type : {EVP_sha224(), EVP_sha256(), EVP_sha384(), EVP_sha512()}) {
            const Bytes secret = p521_secret(random), message = random.bytes(20);
            const Bytes digest = sha2(EVP_MD_get_size(type), message);
            const Owned<EVP_PKEY> key = openssl_p521_key(secret);
            const Bytes theirs = openssl_sign(key.get(), type, message),
                        ours = p521_sign(secret, digest), der = to_der(ours);
            INFO("secret " << hex(secret) << ", digest " << hex(digest) << ", theirs "
                           << hex(theirs));
            const Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new(key.get(), nullptr),
                                              EVP_PKEY_CTX_free);
            REQUIRE(EVP_PKEY_verify_init(context.get()) == 1);
            REQUIRE(EVP_PKEY_verify(context.get(), der.data(), der.size(), digest.data(),
                                    digest.size()) == 1);
            for_each_backend("p521_verify_digest", [&] {
                REQUIRE(p521_sign(secret, digest) == ours);
                REQUIRE(p521_verify(from_der(theirs), p521_public_key(secret), digest) ==
                        HIGHCURVE_OK);
            });
        }
    }
}

TEST_CASE("DER agrees with OpenSSL for numbers of every length") {
    Random random;
    for (int length = 1; length <= 65; length++) {
        for (const int first : {0x01, 0x7f, 0x80}) {
            const Bytes r = join({Bytes(66 - length), Bytes(1, first), random.bytes(length - 1)}),
                        s = p521_secret(random);
            const Owned<ECDSA_SIG> pair(ECDSA_SIG_new(), ECDSA_SIG_free);
            ECDSA_SIG_set0(pair.get(), BN_bin2bn(r.data(), 66, nullptr),
                           BN_bin2bn(s.data(), 66, nullptr));
            Bytes der(139);
            uint8_t *end = der.data();
            der.resize(i2d_ECDSA_SIG(pair.get(), &end));
            REQUIRE(hex(to_der(join({r, s}))) == hex(der));
            REQUIRE(from_der(der) == join({r, s}));
        }
    }
}
