// What the signature calls promise, as far as it shows without an oracle.
#include "scheme/calls.hpp"

using namespace test;

namespace {

const Bytes P521_ORDER =
    from_hex("01ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"
             "fffa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409");

Bytes small_number(uint8_t value) {
    return join({Bytes(65), {value}});
}

} // namespace

TEST_CASE("Ed448 gives the first answer of RFC 8032") {
    for_each_backend([] {
        const Signed s = Ed448::make(
            from_hex("6c82a562cb808d10d632be89c8513ebf6c929f34ddfa8c9f63c9960ef6e348a352"
                     "8c8a3fcc2f044e39a3fc5b94492f8f032e7549a20098f95b"),
            {}, {});
        REQUIRE(hex(s.signature) ==
                "533a37f6bbe457251f023c0d88f976ae2dfb504a843e34d2074fd823d41a591f2b"
                "233f034f628281f2fd7a22ddd47d7828c59bd0a21bfd3980ff0d2028d4b18a9df6"
                "3e006c5d1c2d345b925d8dc00b4104852db99ac5c7cdda8530a113a0f4dbb61149"
                "f05a7363268c71d95808ff2e652600");
        REQUIRE(Ed448::check(s) == HIGHCURVE_OK);
    });
}

TEMPLATE_TEST_CASE("EdDSA refuses any change to what was signed", "", Ed448, Ed521) {
    using E = TestType;
    for_each_backend("ed448_verify", [] {
        Random random;
        const Bytes message = random.bytes(200), context = text("foo");
        const Signed good = E::make(random.bytes(E::BYTES), message, context);
        const Bytes &key = good.public_key, &signature = good.signature;
        REQUIRE(E::check(good) == HIGHCURVE_OK);
        REQUIRE(E::check({key, message, {}, signature}) == HIGHCURVE_BAD_SIGNATURE);
        REQUIRE(E::check({key, flipped(message, 1599), context, signature}) ==
                HIGHCURVE_BAD_SIGNATURE);
        REQUIRE(E::check({flipped(key, 8 * E::BYTES - 1), message, context, signature}) ==
                HIGHCURVE_BAD_SIGNATURE);
        for (const size_t end : {8 * E::BYTES, 16 * E::BYTES}) // the top bits of R and of S
            for (size_t bit = end - 10; bit < end; bit++)
                REQUIRE(E::check({key, message, context, flipped(signature, bit)}) ==
                        HIGHCURVE_BAD_SIGNATURE);
    });
}

TEMPLATE_TEST_CASE("a context may have 255 bytes and no more", "", Ed448, Ed521) {
    using E = TestType;
    const Bytes secret(E::BYTES, 7);
    REQUIRE(E::check(E::make(secret, {}, Bytes(255, 1))) == HIGHCURVE_OK);
    E::make(secret, {}, Bytes(256, 1), HIGHCURVE_BAD_LENGTH);
    Signed wrapped = E::make(secret, {}, {}); // 256 must not be taken for 0
    wrapped.context.resize(256);
    REQUIRE(E::check(wrapped) == HIGHCURVE_BAD_LENGTH);
}

TEMPLATE_TEST_CASE("a signer signs as its key does, on any backend, until it is wiped", "", Ed448,
                   Ed521) {
    using E = TestType;
    const Bytes secret = Random().bytes(E::BYTES);
    const Signed expected = E::make(secret, text("message"), text("context"));
    typename E::Signer signer;
    REQUIRE(E::signer_init(&signer, secret.data()) == HIGHCURVE_OK);
    const highcurve_message m = expected.item();
    const auto sign = [&](uint8_t *out) {
        return E::signer_sign(out, &signer, m.message, m.length, m.context, m.context_length);
    };
    const auto key = [&](uint8_t *out) { return E::signer_public_key(out, &signer); };
    for_each_backend(
        [&] { REQUIRE(output(2 * E::BYTES, HIGHCURVE_OK, sign) == expected.signature); });
    REQUIRE(output(E::BYTES, HIGHCURVE_OK, key) == expected.public_key);

    highcurve_wipe(&signer, sizeof signer);
    output(2 * E::BYTES, HIGHCURVE_BAD_ARGUMENT, sign);
    output(E::BYTES, HIGHCURVE_BAD_ARGUMENT, key);
    output(2 * E::BYTES, HIGHCURVE_BAD_ARGUMENT,
           [&](uint8_t *out) { return E::signer_sign_batch(out, &signer, &m, 1, nullptr); });
}

TEMPLATE_TEST_CASE("a verifier that was never started accepts nothing", "", Ed448, Ed521) {
    const typename TestType::Verifier blank = {};
    REQUIRE(TestType::verifier_final(&blank) == HIGHCURVE_BAD_POINT);
}

TEMPLATE_TEST_CASE("an EdDSA output may lie over its inputs, at any alignment", "", Ed448, Ed521) {
    using E = TestType;
    const Bytes input = Random().bytes(1 + 2 * E::BYTES), secret = slice(input, 1, E::BYTES);
    const Signed expected = E::make(secret, slice(input, 3, 100), slice(input, 70, 9));
    Bytes buffer = input;
    REQUIRE(E::sign(&buffer[1], &buffer[1], &buffer[3], 100, &buffer[70], 9) == HIGHCURVE_OK);
    REQUIRE(slice(buffer, 1, 2 * E::BYTES) == expected.signature);
    buffer = input;
    REQUIRE(E::public_key(&buffer[2], &buffer[1]) == HIGHCURVE_OK);
    REQUIRE(slice(buffer, 2, E::BYTES) == expected.public_key);
}

TEST_CASE("Ed448 and Ed448ph do not accept each other's signatures") {
    const Bytes secret(57, 9), digest(64, 1);
    const Signed pure = Ed448::make(secret, digest, text("foo"));
    Signed hashed = pure;
    hashed.signature = ed448ph_sign(secret, digest, pure.context);
    REQUIRE(ed448ph_verify(hashed) == HIGHCURVE_OK);
    REQUIRE(ed448ph_verify(pure) == HIGHCURVE_BAD_SIGNATURE);
    REQUIRE(Ed448::check(hashed) == HIGHCURVE_BAD_SIGNATURE);

    highcurve_ed448_signer signer;
    REQUIRE(highcurve_ed448_signer_init(&signer, secret.data()) == HIGHCURVE_OK);
    REQUIRE(hashed.signature == output(114, HIGHCURVE_OK, [&](uint8_t *out) {
                return highcurve_ed448ph_signer_sign(out, &signer, digest.data(),
                                                     pure.context.data(), 3);
            }));
}

TEST_CASE("an Ed448 key pair converts to an X448 key pair") {
    for_each_backend([] {
        const Bytes secret = Random().bytes(57), key = Ed448::public_key_of(secret);
        const Bytes x_secret = output(56, HIGHCURVE_OK, [&](uint8_t *out) {
            return highcurve_ed448_secret_key_to_x448(out, secret.data());
        });
        REQUIRE(output(56, HIGHCURVE_OK, [&](uint8_t *out) {
                    return highcurve_x448_public_key(out, x_secret.data());
                }) == output(56, HIGHCURVE_OK, [&](uint8_t *out) {
                    return highcurve_ed448_public_key_to_x448(out, key.data());
                }));
        output(56, HIGHCURVE_BAD_POINT, [](uint8_t *out) {
            return highcurve_ed448_public_key_to_x448(out, Bytes(57).data());
        });
    });
}

TEMPLATE_TEST_CASE("an EdDSA batch signs as single calls do, around a bad item", "", Ed448, Ed521) {
    using E = TestType;
    constexpr size_t MOST = 67, BAD = 17;
    Random random;
    std::vector<Bytes> secrets, by_own_key, by_first_key;
    std::vector<Signed> items;
    std::vector<highcurve_message> messages;
    Statuses truth(MOST);
    truth[BAD] = HIGHCURVE_BAD_LENGTH;
    items.reserve(MOST);
    for (size_t i = 0; i < MOST; i++) {
        secrets.push_back(random.bytes(E::BYTES));
        items.push_back(
            E::make(secrets[i], random.bytes(i), random.bytes(i == BAD ? 256 : i % 3), truth[i]));
        messages.push_back(items[i].item());
        by_own_key.push_back(items[i].signature);
        by_first_key.push_back(
            E::make(secrets[0], items[i].message, items[i].context, truth[i]).signature);
    }
    typename E::Signer signer;
    REQUIRE(E::signer_init(&signer, secrets[0].data()) == HIGHCURVE_OK);

    for_each_backend("ed448_sign_batch", [&] {
        for (const size_t count : {0, 1, 2, 3, 5, 16, 17, 32, 33, 67}) {
            CAPTURE(count);
            const highcurve_status status = count > BAD ? truth[BAD] : HIGHCURVE_OK;
            Bytes out(count * 2 * E::BYTES, 0xa5);
            Statuses results(count, -1);
            REQUIRE(E::sign_batch(out.data(), join(secrets).data(), messages.data(), count,
                                  results.data()) == status);
            REQUIRE(out == slice(join(by_own_key), 0, out.size()));
            REQUIRE(std::equal(results.begin(), results.end(), truth.begin()));
            REQUIRE(E::signer_sign_batch(out.data(), &signer, messages.data(), count, nullptr) ==
                    status);
            REQUIRE(out == slice(join(by_first_key), 0, out.size()));
        }
    });
}

TEMPLATE_TEST_CASE("batch verification names each bad item, with keys that recur or not", "", Ed448,
                   Ed521) {
    using E = TestType;
    Random random;
    for (const unsigned keys : {1, 5, 250}) {
        std::vector<Signed> items;
        for (size_t i = 0; i < 50; i++)
            items.push_back(E::make(Bytes(E::BYTES, random.below(keys)), random.bytes(i), {}));
        std::vector<Signed> spoilt = items;
        Statuses truth(items.size());
        spoilt[0].message.push_back(0);
        spoilt[15].signature.back() = 0xff;
        spoilt[16].signature[E::BYTES - 1] ^= 0x40;
        spoilt[49].signature = items[48].signature;
        truth[0] = truth[15] = truth[16] = truth[49] = HIGHCURVE_BAD_SIGNATURE;
        spoilt[33].public_key = spoilt[35].public_key = Bytes(E::BYTES, 0xff);
        truth[33] = truth[35] = HIGHCURVE_BAD_POINT;
        spoilt[34].context.resize(256);
        truth[34] = HIGHCURVE_BAD_LENGTH;
        for_each_backend("ed448_verify_batch", [&] {
            CAPTURE(keys);
            REQUIRE(E::check_batch(items) == Statuses(items.size()));
            REQUIRE(E::check_batch(spoilt) == truth);
        });
    }
    REQUIRE(E::verify_batch(nullptr, nullptr, nullptr, 0, nullptr) == HIGHCURVE_OK);
}

TEST_CASE("ECDSA gives the answer of RFC 6979 for SHA-512, whose s has a leading zero") {
    for_each_backend([] {
        const Bytes secret =
            from_hex("00fad06daa62ba3b25d2fb40133da757205de67f5bb0018fee8c86e1b68c7e75ca"
                     "a896eb32f1f47c70855836a6d16fcc1466f6d8fbec67db89ec0c08b0e996b83538");
        const Bytes digest = sha2(64, text("sample")), signature = p521_sign(secret, digest);
        REQUIRE(hex(signature) ==
                "00c328fafcbd79dd77850370c46325d987cb525569fb63c5d3bc53950e6d4c5f17"
                "4e25a1ee9017b5d450606add152b534931d7d4e8455cc91f9b15bf05ec36e377fa"
                "00617cce7cf5064806c467f678d3b4080d6f1cc50af26ca209417308281b68af28"
                "2623eaa63e5b5c0723d8b8c37ff0777b1a20f8ccb1dccc43997f1ee0e44da4a67a");
        REQUIRE(p521_verify(signature, p521_public_key(secret), digest) == HIGHCURVE_OK);
    });
}

TEST_CASE("ECDSA names the input that is wrong") {
    Random random;
    const Bytes secret = p521_secret(random), key = p521_public_key(secret),
                digest = random.bytes(48);
    const Bytes signature = p521_sign(secret, digest), r = slice(signature, 0, 66),
                s = slice(signature, 66, 66);
    for (const size_t length : {0, 20, 27, 31, 33, 63, 65, 66, 1000}) {
        p521_sign(secret, Bytes(length), HIGHCURVE_BAD_LENGTH);
        REQUIRE(p521_verify(signature, key, Bytes(length)) == HIGHCURVE_BAD_LENGTH);
        output(264, HIGHCURVE_BAD_LENGTH, [&](uint8_t *out) {
            return highcurve_p521_sign_digest_batch(out, join({secret, secret}).data(), nullptr,
                                                    length, 2, nullptr);
        });
    }
    for (const Bytes &edge : {Bytes(66), P521_ORDER, Bytes(66, 0xff), flipped(r, 1)}) {
        p521_sign(edge, digest, HIGHCURVE_BAD_SCALAR);
        for (const Bytes &forged : {join({edge, s}), join({r, edge}), join({edge, edge})}) {
            REQUIRE(p521_verify(forged, key, digest) == HIGHCURVE_BAD_SIGNATURE);
            REQUIRE(to_der(forged, HIGHCURVE_BAD_SIGNATURE).empty());
        }
    }
    for (const Bytes &bad_key : {flipped(key, 0), flipped(key, 15), flipped(key, 900), Bytes(133)})
        REQUIRE(p521_verify(signature, bad_key, digest) == HIGHCURVE_BAD_POINT);
    REQUIRE(p521_verify(signature, key, flipped(digest, 0)) == HIGHCURVE_BAD_SIGNATURE);
}

TEST_CASE("an ECDSA signature may lie over its key and digest") {
    Bytes buffer = Random().bytes(133);
    buffer[1] = 0;
    const Bytes expected = p521_sign(slice(buffer, 1, 66), slice(buffer, 60, 64));
    REQUIRE(highcurve_p521_sign_digest(&buffer[1], &buffer[1], &buffer[60], 64) == HIGHCURVE_OK);
    REQUIRE(slice(buffer, 1, 132) == expected);
}

TEST_CASE("an ECDSA batch signs as single calls do, around bad keys") {
    Random random;
    std::vector<Bytes> secrets, digests, signatures;
    Statuses truth(67);
    truth[2] = truth[32] = HIGHCURVE_BAD_SCALAR;
    for (const highcurve_status status : truth) {
        secrets.push_back(status == HIGHCURVE_OK ? p521_secret(random) : P521_ORDER);
        digests.push_back(random.bytes(32));
        signatures.push_back(p521_sign(secrets.back(), digests.back(), status));
    }
    for_each_backend("p521_sign_digest_batch", [&] {
        for (const size_t count : {0, 1, 2, 3, 5, 32, 33, 67}) {
            CAPTURE(count);
            Bytes out(count * 132, 0xa5);
            Statuses results(count, -1);
            REQUIRE(highcurve_p521_sign_digest_batch(
                        out.data(), join(secrets).data(), join(digests).data(), 32, count,
                        results.data()) == (count > 2 ? truth[2] : HIGHCURVE_OK));
            REQUIRE(out == slice(join(signatures), 0, out.size()));
            REQUIRE(std::equal(results.begin(), results.end(), truth.begin()));
        }
    });
}

TEST_CASE("DER is read in its shortest form alone") {
    const Bytes large = flipped(P521_ORDER, 520), longest = to_der(join({large, large}));
    REQUIRE(hex(slice(longest, 0, 6)) == "308188024201");
    REQUIRE(from_der(longest) == join({large, large}));
    REQUIRE(from_der(from_hex("300702010102020080")) ==
            join({small_number(1), small_number(0x80)}));

    for (size_t length = 0; length < longest.size(); length++)
        from_der(slice(longest, 0, length), HIGHCURVE_BAD_SIGNATURE);
    from_der(join({longest, Bytes(1000)}), HIGHCURVE_BAD_SIGNATURE);
    from_der(join({from_hex("30820088"), slice(longest, 3, 136)}), HIGHCURVE_BAD_SIGNATURE);
    from_der(join({from_hex("30470242"), P521_ORDER, from_hex("020101")}), HIGHCURVE_BAD_SIGNATURE);
    for (const char *bad : {
             "308106020101020101",   // a long length that need not be
             "30800201010201010000", // an indefinite length
             "300702020001020101",   // a needless zero
             "3006020180020101",     // a negative number
             "3006020100020101",     // zero
             "30050200020101",       // an empty number
             "300602010102010100",   // a byte after the end
             "3007020101020101",     // a wrong length
             "3106020101020101",     // a SET
             "3006020101030101",     // a BIT STRING
         })
        from_der(from_hex(bad), HIGHCURVE_BAD_SIGNATURE);
}
