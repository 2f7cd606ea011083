// decaf448, and what OpenSSL 3.0 lacks of Ed448, against libdecaf on random inputs.
#include <decaf/ed448.h>
#include <decaf/point_448.h>

#include "scheme/calls.hpp"

using namespace test;

namespace {

Bytes their_encoding(const decaf_448_point_t point) {
    Bytes out(56);
    decaf_448_point_encode(out.data(), point);
    return out;
}

} // namespace

TEST_CASE("decaf448 decodes the strings that libdecaf decodes") {
    for_each_backend("decaf448_decode", [] {
        Random random;
        for (int round = 0; round < rounds(200); round++) {
            const Bytes bytes = random.bytes(56);
            INFO("encoding " << hex(bytes));
            decaf_448_point_t theirs;
            const bool valid =
                decaf_448_point_decode(theirs, bytes.data(), DECAF_TRUE) == DECAF_SUCCESS;
            REQUIRE(encode(decode(bytes, valid ? HIGHCURVE_OK : HIGHCURVE_BAD_POINT)) ==
                    (valid ? bytes : Bytes(56)));
        }
    });
}

TEST_CASE("decaf448 maps and multiplies as libdecaf does") {
    for_each_backend("decaf448_scalarmult", [] {
        Random random;
        for (int round = 0; round < rounds(50); round++) {
            const Bytes uniform = round == 0 ? Bytes(112, 0xff) : random.bytes(112),
                        wide = random.bytes(128);
            INFO("point from " << hex(uniform) << ", scalar from " << hex(wide));
            decaf_448_point_t point, product;
            decaf_448_scalar_t scalar;
            decaf_448_point_from_hash_uniform(point, uniform.data());
            decaf_448_scalar_decode_long(scalar, wide.data(), wide.size());
            const Point p = result(highcurve_decaf448_from_uniform_bytes, uniform.data());
            const Scalar k = reduce(wide);
            REQUIRE(encode(p) == their_encoding(point));
            decaf_448_point_scalarmul(product, point, scalar);
            REQUIRE(encode(k * p) == their_encoding(product));
            decaf_448_precomputed_scalarmul(product, decaf_448_precomputed_base, scalar);
            REQUIRE(encode(result(highcurve_decaf448_scalarmult_base, &k)) ==
                    their_encoding(product));
        }
    });
}

TEST_CASE("Ed448's contexts, prehashing and X448 keys agree with libdecaf") {
    for_each_backend("ed448_sign", [] {
        Random random;
        for (unsigned length = 0; length <= 255; length += 15) {
            const Bytes secret = random.bytes(57), message = random.bytes(64),
                        context = random.bytes(length);
            const Signed ours = Ed448::make(secret, message, context);
            INFO("secret " << hex(secret) << ", " << ours.describe());
            decaf_eddsa_448_keypair_t pair;
            decaf_ed448_derive_keypair(pair, secret.data());
            Bytes theirs(114), converted(56);
            decaf_ed448_keypair_sign(theirs.data(), pair, message.data(), 64, 0, context.data(),
                                     length);
            REQUIRE(ours.signature == theirs);
            decaf_ed448_keypair_sign(theirs.data(), pair, message.data(), 64, 1, context.data(),
                                     length);
            REQUIRE(ed448ph_sign(secret, message, context) == theirs);

            decaf_ed448_convert_private_key_to_x448(converted.data(), secret.data());
            REQUIRE(converted == output(56, HIGHCURVE_OK, [&](uint8_t *out) {
                        return highcurve_ed448_secret_key_to_x448(out, secret.data());
                    }));
            decaf_ed448_convert_public_key_to_x448(converted.data(), ours.public_key.data());
            REQUIRE(converted == output(56, HIGHCURVE_OK, [&](uint8_t *out) {
                        return highcurve_ed448_public_key_to_x448(out, ours.public_key.data());
                    }));
        }
    });
}
