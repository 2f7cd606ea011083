// libhighcurve-nettle and libhighcurve-decaf, linked ahead of the originals and compared with them.
#include "ed448_cases.hpp"
#include "trace.hpp"

#include <nettle/curve25519.h>
#include <nettle/curve448.h>
#include <nettle/ecc-curve.h>
#include <nettle/ecdsa.h>
#include <nettle/eddsa.h>
#include <nettle/knuth-lfib.h>

#define DECAF_EDDSA_NON_KEYPAIR_API_IS_DEPRECATED 0
#include <decaf/ed448.h>

#include <dlfcn.h>

#include <array>

using namespace test;

namespace {

template <typename Function>
Function *original(const char *file, const char *name, Function *ours) {
    auto *function = reinterpret_cast<Function *>(dlsym(dlopen(file, RTLD_LAZY), name));
    INFO(name);
    REQUIRE(function != nullptr);
    REQUIRE(function != ours);
    return function;
}

#define NETTLE(name) original(HOGWEED_FILE, "nettle_" #name, name)
#define DECAF(name) original(DECAF_FILE, #name, name)

// What `function` writes to its first argument.
template <typename Function, typename... Arguments>
Bytes output(size_t length, Function *function, Arguments... arguments) {
    Bytes bytes(length, 0xaa);
    function(bytes.data(), arguments...);
    return bytes;
}

// Random u-coordinates, then 0, 1, p - 1, p, p + 1, p + 5 and all ones.
std::vector<Bytes> coordinates(Random &random, size_t length) {
    std::vector<Bytes> points = {random.bytes(length), random.bytes(length), Bytes(length, 255)};
    mpz_t p;
    mpz_init_set_str(p,
                     length == 32 ? ("7" + std::string(61, 'f') + "ed").c_str()
                                  : (std::string(55, 'f') + "e" + std::string(56, 'f')).c_str(),
                     16);
    mpz_sub_ui(p, p, 1);
    for (const unsigned step : {0, 1, 1, 4}) {
        mpz_add_ui(p, p, step);
        mpz_export(points.emplace_back(length).data(), nullptr, -1, 1, 0, 0, p);
    }
    mpz_clear(p);
    points.emplace_back(length);
    points.emplace_back(length)[0] = 1;
    return points;
}

void lfib(void *state, size_t length, uint8_t *bytes) {
    knuth_lfib_random(static_cast<knuth_lfib_ctx *>(state), length, bytes);
}

struct Point : ecc_point {
    explicit Point(const ecc_curve *curve) {
        ecc_point_init(this, curve);
    }
    ~Point() {
        ecc_point_clear(this);
    }
    [[nodiscard]] std::vector<mp_limb_t> limbs() const {
        return {p, p + ecc_size_a(ecc)};
    }
};

struct KeyPair {
    KeyPair(const ecc_curve *curve, decltype(&ecdsa_generate_keypair) generate, uint32_t salt)
        : point(curve) {
        ecc_scalar_init(&scalar, curve);
        knuth_lfib_init(&generator, static_cast<uint32_t>(seed()) + salt);
        generate(&point, &scalar, &generator, lfib);
    }
    ~KeyPair() {
        ecc_scalar_clear(&scalar);
    }
    Point point;
    ecc_scalar scalar;
    knuth_lfib_ctx generator;
};

struct Signature : dsa_signature {
    Signature() {
        dsa_signature_init(this);
    }
    ~Signature() {
        dsa_signature_clear(this);
    }
};

const std::vector<const ecc_curve *> CURVES = {nettle_get_secp_256r1(), nettle_get_secp_384r1(),
                                               nettle_get_secp_521r1()};

} // namespace

TEST_CASE("nettle: X448 and X25519 match the original, for points of small order too") {
    Random random;
    traced();
    for (const Bytes &point : coordinates(random, 56)) {
        const Bytes secret = random.bytes(56);
        CAPTURE(seed(), hex(point), hex(secret));
        CHECK(output(56, curve448_mul, secret.data(), point.data()) ==
              output(56, NETTLE(curve448_mul), secret.data(), point.data()));
        CHECK(output(56, curve448_mul_g, secret.data()) ==
              output(56, NETTLE(curve448_mul_g), secret.data()));
    }
    for (const Bytes &point : coordinates(random, 32)) {
        const Bytes secret = random.bytes(32);
        CAPTURE(seed(), hex(point), hex(secret));
        CHECK(output(32, curve25519_mul, secret.data(), point.data()) ==
              output(32, NETTLE(curve25519_mul), secret.data(), point.data()));
        CHECK(output(32, curve25519_mul_g, secret.data()) ==
              output(32, NETTLE(curve25519_mul_g), secret.data()));
    }
    CHECK(traced() ==
          Operations{"x448_shared", "x448_public_key", "x25519_shared", "x25519_public_key"});
}

TEST_CASE("nettle: Ed448 matches the original, and a wrong public key changes no signature") {
    Random random;
    traced();
    for (const size_t length : {0, 1, 300}) {
        const Bytes secret = random.bytes(57), message = random.bytes(length);
        CAPTURE(seed(), hex(secret), hex(message));
        const Bytes key = output(57, ed448_shake256_public_key, secret.data());
        CHECK(key == output(57, NETTLE(ed448_shake256_public_key), secret.data()));
        Bytes ours(114), theirs(114);
        ed448_shake256_sign(Bytes(57).data(), secret.data(), length, message.data(), ours.data());
        NETTLE(ed448_shake256_sign)
        (key.data(), secret.data(), length, message.data(), theirs.data());
        CHECK(ours == theirs);
        CHECK(ed448_shake256_verify(key.data(), length, message.data(), ours.data()) == 1);
        ours[random.below(113)] ^= 1;
        CHECK(ed448_shake256_verify(key.data(), length, message.data(), ours.data()) == 0);
    }
    CHECK(traced() == Operations{"ed448_public_key", "ed448_sign", "ed448_verify"});
}

TEST_CASE("nettle: points match the original on every curve, and only P-521 is ours") {
    for (const ecc_curve *curve : CURVES) {
        CAPTURE(seed(), ecc_bit_size(curve));
        traced();
        const KeyPair ours(curve, ecdsa_generate_keypair, 1);
        CHECK(ours.point.limbs() ==
              KeyPair(curve, NETTLE(ecdsa_generate_keypair), 1).point.limbs());

        KeyPair peer(curve, NETTLE(ecdsa_generate_keypair), 2);
        Point expected(curve);
        NETTLE(ecc_point_mul)(&expected, &ours.scalar, &peer.point);
        ecc_point_mul(&peer.point, &ours.scalar, &peer.point);
        CHECK(peer.point.limbs() == expected.limbs());
        ecc_point_mul_g(&expected, &ours.scalar);
        CHECK(expected.limbs() == ours.point.limbs());
        CHECK(traced() ==
              (curve == CURVES[2] ? Operations{"p521_public_key", "p521_shared"} : Operations{}));
    }
}

TEST_CASE("nettle: ECDSA crosses with the original, which gets digests of other lengths") {
    Random random;
    for (const ecc_curve *curve : CURVES) {
        KeyPair key(curve, NETTLE(ecdsa_generate_keypair), 3);
        for (const size_t length : {0, 20, 28, 32, 48, 64, 66, 100}) {
            const Bytes digest = random.bytes(length);
            CAPTURE(seed(), ecc_bit_size(curve), hex(digest));
            traced();
            Signature ours, theirs;
            ecdsa_sign(&key.scalar, &key.generator, lfib, length, digest.data(), &ours);
            NETTLE(ecdsa_sign)(&key.scalar, &key.generator, lfib, length, digest.data(), &theirs);
            CHECK(NETTLE(ecdsa_verify)(&key.point, length, digest.data(), &ours) == 1);
            CHECK(ecdsa_verify(&key.point, length, digest.data(), &theirs) == 1);
            const bool is_ours = curve == CURVES[2] && length >= 28 && length <= 64;
            CHECK(traced() == (is_ours ? Operations{"p521_sign", "p521_verify"} : Operations{}));
        }
    }
}

TEST_CASE("nettle: an r that is wrong, zero, negative or too long is refused") {
    KeyPair key(CURVES[2], ecdsa_generate_keypair, 4);
    const Bytes digest(64, 7);
    for (const auto spoil :
         {+[](mpz_ptr r) { mpz_add_ui(r, r, 1); }, +[](mpz_ptr r) { mpz_set_ui(r, 0); },
          +[](mpz_ptr r) { mpz_neg(r, r); }, +[](mpz_ptr r) { mpz_setbit(r, 527); },
          +[](mpz_ptr r) { mpz_setbit(r, 528); }}) {
        Signature signature;
        ecdsa_sign(&key.scalar, &key.generator, lfib, 64, digest.data(), &signature);
        spoil(signature.r);
        CHECK(ecdsa_verify(&key.point, 64, digest.data(), &signature) == 0);
    }
}

TEST_CASE("libdecaf: X448 matches the original, in result and return value") {
    Random random;
    traced();
    for (const Bytes &point : coordinates(random, 56)) {
        const Bytes secret = random.bytes(56);
        CAPTURE(seed(), hex(point), hex(secret));
        Bytes ours(56, 1), theirs(56, 2);
        CHECK(decaf_x448(ours.data(), point.data(), secret.data()) ==
              DECAF(decaf_x448)(theirs.data(), point.data(), secret.data()));
        CHECK(ours == theirs);
        CHECK(output(56, decaf_x448_derive_public_key, secret.data()) ==
              output(56, DECAF(decaf_x448_derive_public_key), secret.data()));
    }
    CHECK(traced() == Operations{"x448_shared", "x448_public_key"});
}

TEST_CASE("libdecaf: Ed448 matches the original, with contexts and with digests of any length") {
    Random random;
    for (const auto [length, prehashed, context_length] : {std::array<uint8_t, 3>{0, 0, 0},
                                                           {200, 0, 3},
                                                           {64, 0, 255},
                                                           {64, 1, 0},
                                                           {64, 2, 9},
                                                           {32, 1, 1}}) {
        const Bytes secret = random.bytes(57), message = random.bytes(length),
                    context = random.bytes(context_length);
        INFO("seed " << seed() << ", message " << hex(message) << ", context " << hex(context));
        decaf_eddsa_448_keypair_t pair;
        decaf_ed448_derive_keypair(pair, secret.data());
        CHECK(Bytes(pair->privkey, pair->privkey + 57) == secret);
        const Bytes key(pair->pubkey, pair->pubkey + 57);
        CHECK(key == output(57, DECAF(decaf_ed448_derive_public_key), secret.data()));
        const Bytes signature = output(114, DECAF(decaf_ed448_keypair_sign), pair, message.data(),
                                       length, prehashed, context.data(), context_length);

        traced();
        pair->pubkey[0] ^= 1;
        CHECK(signature == output(114, decaf_ed448_keypair_sign, pair, message.data(), length,
                                  prehashed, context.data(), context_length));
        CHECK(signature == output(114, decaf_ed448_sign, secret.data(), pair->pubkey,
                                  message.data(), length, prehashed, context.data(),
                                  context_length));
        CHECK(decaf_ed448_verify(signature.data(), key.data(), message.data(), length, prehashed,
                                 context.data(), context_length) == DECAF_SUCCESS);
        CHECK(decaf_ed448_verify(signature.data(), key.data(), message.data(), length, !prehashed,
                                 context.data(), context_length) == DECAF_FAILURE);
        CHECK(traced() == (length == 32 ? Operations{"ed448_public_key"}
                                        : Operations{"ed448_sign", "ed448_verify"}));
    }
}

TEST_CASE("libdecaf: conversions to X448 match the original, also for bytes that are no key") {
    Random random;
    traced();
    for (int i = 0; i < 8; i++) {
        const Bytes secret = random.bytes(57);
        CAPTURE(seed(), hex(secret));
        CHECK(output(56, decaf_ed448_convert_private_key_to_x448, secret.data()) ==
              output(56, DECAF(decaf_ed448_convert_private_key_to_x448), secret.data()));
        for (const Bytes &key :
             {secret, output(57, decaf_ed448_derive_public_key, secret.data())}) {
            CHECK(output(56, decaf_ed448_convert_public_key_to_x448, key.data()) ==
                  output(56, DECAF(decaf_ed448_convert_public_key_to_x448), key.data()));
        }
    }
    CHECK(traced().count("ed448_public_key_to_x448") == 1);
}

TEST_CASE("where Ed448 verifiers differ, both replacements give highcurve's answer") {
    const Bytes message = {'a', 'b', 'c'};
    for (const Ed448Case &row : disputed_ed448_cases()) {
        INFO(row.name);
        CHECK(ed448_shake256_verify(row.public_key.data(), 3, message.data(),
                                    row.signature.data()) == row.valid);
        CHECK(decaf_ed448_verify(row.signature.data(), row.public_key.data(), message.data(), 3, 0,
                                 nullptr, 0) == (row.valid ? DECAF_SUCCESS : DECAF_FAILURE));
    }
}
