// What depends on the system's randomness, which this program replaces so that it can be made to
// fail or to repeat itself.
#include <cstring>

#include <unistd.h>

#include "scheme/calls.hpp"

#include "curve/scalar/scalar.h"

using namespace test;

namespace {

enum class Entropy { SEEDED, CONSTANT, FAILING };
Entropy entropy = Entropy::SEEDED;

struct With {
    explicit With(Entropy kind) {
        entropy = kind;
    }
    ~With() {
        entropy = Entropy::SEEDED;
    }
};

// Adds 1 to the S of the first signature and takes 1 from that of the last.
template <class E> std::vector<Signed> cancelling_errors(size_t count, bool one_key) {
    const hc_order *order = E::BYTES == 57 ? &hc_order_448 : &hc_order_e521;
    Random random;
    std::vector<Signed> items;
    for (size_t i = 0; i < count; i++)
        items.push_back(one_key ? E::make(Bytes(E::BYTES), random.bytes(8), {}) : E::make(random));
    for (Signed *item : {&items.front(), &items.back()}) {
        hc_scalar s, one = {{1}};
        hc_scalar_decode(&s, &item->signature[E::BYTES], E::BYTES, order);
        (item == &items.front() ? hc_scalar_add : hc_scalar_sub)(&s, &s, &one, order);
        hc_scalar_encode(&item->signature[E::BYTES], E::BYTES, &s);
    }
    return items;
}

} // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int getentropy(void *buffer, size_t length) {
    static Random random;
    const Bytes bytes = entropy == Entropy::SEEDED ? random.bytes(length) : Bytes(length, 0x5a);
    std::memcpy(buffer, bytes.data(), length);
    return entropy == Entropy::FAILING ? -1 : 0;
}

TEMPLATE_TEST_CASE("random weights, and nothing else, expose errors that cancel in a batch", "",
                   Ed448, Ed521) {
    for (const bool one_key : {false, true}) {
        const std::vector<Signed> items = cancelling_errors<TestType>(one_key ? 31 : 16, one_key);
        Statuses truth(items.size());
        truth.front() = truth.back() = HIGHCURVE_BAD_SIGNATURE;
        for_each_backend("ed448_verify_batch", [&] {
            REQUIRE(TestType::check_batch(items) == truth);
            {
                const With none(Entropy::FAILING);
                REQUIRE(TestType::check_batch(items) == truth);
            }
            // Equal weights let the pair through. That shows the sum to be right and to span the
            // whole group, which no honest batch can show: a wrong sum would only be slow.
            const With equal(Entropy::CONSTANT);
            REQUIRE(TestType::check_batch(items) == Statuses(items.size()));
        });
    }
}

TEMPLATE_TEST_CASE("an EdDSA key pair is fresh and consistent, or zero without entropy", "", Ed448,
                   Ed521) {
    constexpr size_t N = TestType::BYTES;
    const auto keypair = [](uint8_t *out) { return TestType::keypair(out, out + N); };
    const Bytes pair = output(2 * N, HIGHCURVE_OK, keypair);
    REQUIRE(slice(pair, 0, N) == TestType::public_key_of(slice(pair, N, N)));
    REQUIRE(pair != output(2 * N, HIGHCURVE_OK, keypair));
    const With none(Entropy::FAILING);
    output(2 * N, HIGHCURVE_NO_ENTROPY, keypair);
}

TEST_CASE(
    "hedged signatures differ, verify, and keep their nonces apart if the randomness repeats") {
    Random random;
    const Bytes secret = p521_secret(random), digest = random.bytes(64);
    const auto hedged = [&](const Bytes &what, highcurve_status expected = HIGHCURVE_OK) {
        return p521_sign(secret, what, expected, highcurve_p521_sign_digest_hedged);
    };
    REQUIRE(p521_verify(hedged(digest), p521_public_key(secret), digest) == HIGHCURVE_OK);
    REQUIRE(hedged(digest) != hedged(digest));
    {
        const With stuck(Entropy::CONSTANT);
        REQUIRE(slice(hedged(digest), 0, 66) != slice(hedged(flipped(digest, 0)), 0, 66));
    }
    const With none(Entropy::FAILING);
    hedged(digest, HIGHCURVE_NO_ENTROPY);
}

TEST_CASE("decaf448's random calls are fresh, or give zeros without entropy") {
    const Point generator = result(highcurve_decaf448_generator);
    const auto disguise = [&](uint8_t *out) {
        return highcurve_decaf448_to_uniform_bytes(out, &generator);
    };
    Scalar a, b;
    REQUIRE(highcurve_decaf448_scalar_random(&a) == HIGHCURVE_OK);
    REQUIRE(highcurve_decaf448_scalar_random(&b) == HIGHCURVE_OK);
    REQUIRE(encode(a) != encode(b));
    REQUIRE(output(112, HIGHCURVE_OK, disguise) != output(112, HIGHCURVE_OK, disguise));

    const With none(Entropy::FAILING);
    REQUIRE(highcurve_decaf448_scalar_random(&a) == HIGHCURVE_NO_ENTROPY);
    REQUIRE(encode(a) == Bytes(56));
    output(112, HIGHCURVE_NO_ENTROPY, disguise);
}
