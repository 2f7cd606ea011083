// Generalised repunit primes against GMP. The oracle reads raw limbs, so it needs no conversion of
// ours.
#include "support/support.hpp"

#include <highcurve/grp.h>

#include <gmpxx.h>

#include <algorithm>
#include <cstring>
#include <set>

namespace {

using Limbs = std::vector<int64_t>;
using Parameters = highcurve_grp_parameters;
using test::Bytes;

constexpr uint32_t SHIFT = HIGHCURVE_GRP_BY_SHIFT, WORD = HIGHCURVE_GRP_BY_WORD;

template <typename Integer> mpz_class big(Integer value) {
    return mpz_class(std::to_string(value));
}

mpz_class power_of_two(unsigned exponent) {
    return mpz_class(1) << exponent;
}

unsigned bit_length(const mpz_class &value) {
    return static_cast<unsigned>(mpz_sizeinbase(value.get_mpz_t(), 2));
}

std::string describe(const Parameters &p) {
    return "limbs " + std::to_string(p.limbs) + ", shift " + std::to_string(p.shift) +
           ", cofactor " + std::to_string(p.cofactor) + ", reductions " +
           std::to_string(p.reductions) + ", method " + std::to_string(p.method);
}

struct Ring {
    explicit Ring(const Parameters &parameters)
        : n(parameters.limbs), t(big(parameters.cofactor) << parameters.shift),
          k(bit_length(t - 1)), most((int64_t{2} << k) - 1), least(-most - 1) {
        REQUIRE(highcurve_grp_init(&grp, &parameters) == HIGHCURVE_OK);
        for (size_t i = 0; i < n; i++) {
            p = p * t + 1;
        }
        const mpz_class factor = power_of_two(parameters.reductions *
                                              (parameters.method == WORD ? 64 : parameters.shift));
        mpz_invert(unfactor.get_mpz_t(), factor.get_mpz_t(), p.get_mpz_t());
    }

    [[nodiscard]] mpz_class reduce(const mpz_class &number) const {
        return (number % p + p) % p;
    }

    [[nodiscard]] mpz_class value(const Limbs &x) const {
        mpz_class sum;
        for (size_t i = n; i-- > 0;) {
            sum = sum * t + big(x[i]);
        }
        return reduce(sum * unfactor);
    }

    void expect(const Limbs &x, const mpz_class &number) const {
        REQUIRE(*std::min_element(x.begin(), x.end()) >= least);
        REQUIRE(*std::max_element(x.begin(), x.end()) <= most);
        REQUIRE(value(x).get_str(16) == reduce(number).get_str(16));
    }

    [[nodiscard]] Bytes bytes(const mpz_class &number) const {
        Bytes out((bit_length(p) + 7) / 8);
        mpz_export(out.data(), nullptr, -1, 1, 0, 0, number.get_mpz_t());
        return out;
    }

    // Even rounds take every limb from the ends of its range.
    Limbs sample(int round) {
        Limbs x(n);
        for (int64_t &limb : x) {
            const int64_t any = static_cast<int64_t>(random.word()) >> (62 - k);
            limb = round % 2 != 0 ? any : any < 0 ? least : most;
        }
        return x;
    }

    // Limbs whose differences across `centre` are all as large as can be, and of one sign.
    [[nodiscard]] Limbs widest(size_t centre, bool rising) const {
        Limbs x(n);
        for (size_t j = 0; j < n; j++) {
            x[(centre + j) % n] = (j <= n / 2) == rising ? most : least;
        }
        return x;
    }

    size_t n;
    mpz_class t, p, unfactor;
    unsigned k;
    int64_t most, least;
    highcurve_grp grp{};
    test::Random random;
};

Parameters preset(size_t index) {
    Parameters parameters;
    REQUIRE(highcurve_grp_preset(&parameters, index) == HIGHCURVE_OK);
    return parameters;
}

// The presets, the paper's Tables 1 and 2 at their largest and least t, and the ends of our range.
std::vector<Parameters> moduli() {
    std::vector<Parameters> all;
    for (size_t i = 0; i < HIGHCURVE_GRP_PRESET_COUNT; i++) {
        all.push_back(preset(i));
        all.push_back({preset(i).limbs, preset(i).shift, preset(i).cofactor, 2, WORD});
    }
    for (const uint32_t n : {3U, 5U, 7U, 11U, 13U, 17U}) {
        const uint32_t k = n < 7 ? 61 : 60, shift = n == 3 ? 33 : 34;
        for (const uint64_t t :
             {(uint64_t{1} << k) - 1, (uint64_t{1} << (k - 1)) + (uint64_t{1} << 34)}) {
            all.push_back({n, shift, t >> shift, 2, SHIFT});
            all.push_back({n, 23, t >> 23, 3, SHIFT});
            all.push_back({n, 1, t >> 1, 2, WORD});
        }
    }
    all.insert(all.end(), {{11, 24, 22001, 2, SHIFT},
                           {5, 1, (uint64_t{1} << 58) - 1, 1, WORD},
                           {5, 2, (uint64_t{1} << 59) - 1, 65, SHIFT},
                           {3, 2, 1, 5, SHIFT},
                           {3, 3, 1, 3, SHIFT},
                           {3, 1, 3, 1, WORD},
                           {5, 1, 11, 1, WORD},
                           {59, 59, 1, 2, SHIFT},
                           {127, 58, 1, 2, SHIFT},
                           {127, 1, (uint64_t{1} << 57) - 1, 2, WORD}});
    return all;
}

void for_each_ring(const std::function<void(Ring &)> &body) {
    for (const Parameters &parameters : moduli()) {
        INFO(describe(parameters) << ", seed " << test::seed());
        Ring ring(parameters);
        body(ring);
    }
}

void check_arithmetic(const Ring &ring, const Limbs &a, const Limbs &b) {
    CAPTURE(a, b);
    const mpz_class x = ring.value(a), y = ring.value(b);
    Limbs r = a;
    highcurve_grp_mul(r.data(), &ring.grp, r.data(), b.data());
    ring.expect(r, x * y);
    r = a;
    highcurve_grp_square(r.data(), &ring.grp, r.data());
    ring.expect(r, x * x);
    r = b;
    highcurve_grp_add(r.data(), &ring.grp, a.data(), r.data());
    ring.expect(r, x + y);
    r = b;
    highcurve_grp_sub(r.data(), &ring.grp, a.data(), r.data());
    ring.expect(r, x - y);
}

} // namespace

TEST_CASE("arithmetic is right and stays reduced on random and extreme limbs") {
    for_each_ring([](Ring &ring) {
        for (int round = 0; round < (ring.n > 17 ? 4 : test::rounds(60)); round++) {
            check_arithmetic(ring, ring.sample(round), ring.sample(round / 2));
        }
    });
}

TEST_CASE("each column survives its largest positive and negative value") {
    for_each_ring([](Ring &ring) {
        for (size_t centre = 0; centre < ring.n; centre += 1 + ring.n / 18 * 8) {
            check_arithmetic(ring, ring.widest(centre, true), ring.widest(centre, true));
            check_arithmetic(ring, ring.widest(centre, true), ring.widest(centre, false));
        }
    });
}

TEST_CASE("a batch gives the limbs of single products") {
    for_each_ring([](Ring &ring) {
        Limbs a, b, expected;
        for (int round = 0; round < 3; round++) {
            const Limbs x = ring.sample(round), y = ring.sample(1);
            a.insert(a.end(), x.begin(), x.end());
            b.insert(b.end(), y.begin(), y.end());
            expected.resize(a.size());
            highcurve_grp_mul(&expected[a.size() - ring.n], &ring.grp, x.data(), y.data());
        }
        highcurve_grp_mul_batch(nullptr, &ring.grp, nullptr, nullptr, 0);
        highcurve_grp_mul_batch(a.data(), &ring.grp, a.data(), b.data(), 3);
        REQUIRE(a == expected);
    });
}

TEST_CASE("the modulus and its sizes are those of the parameters") {
    for_each_ring([](Ring &ring) {
        Bytes out(highcurve_grp_bytes(&ring.grp));
        REQUIRE(highcurve_grp_modulus(out.data(), out.size(), &ring.grp) == HIGHCURVE_OK);
        REQUIRE(out == ring.bytes(ring.p));
        REQUIRE(out.size() <= HIGHCURVE_GRP_MAX_BYTES);
        REQUIRE(highcurve_grp_bits(&ring.grp) == bit_length(ring.p));
        REQUIRE(highcurve_grp_limbs(&ring.grp) == ring.n);
    });
}

TEST_CASE("any limbs encode to their canonical value, which decodes to the same element") {
    for_each_ring([](Ring &ring) {
        std::vector<Limbs> inputs = {Limbs(ring.n, ring.most), Limbs(ring.n, ring.least)};
        for (int round = 0; round < (ring.n > 17 ? 1 : 10); round++) {
            inputs.push_back(ring.sample(round));
        }
        for (const mpz_class &number : {mpz_class(1), mpz_class(ring.p - 1), ring.t}) {
            const Bytes in = ring.bytes(number);
            inputs.emplace_back(ring.n);
            REQUIRE(highcurve_grp_decode(inputs.back().data(), &ring.grp, in.data(), in.size()) ==
                    HIGHCURVE_OK);
            ring.expect(inputs.back(), number);
        }
        for (const Limbs &x : inputs) {
            CAPTURE(x);
            Bytes out(highcurve_grp_bytes(&ring.grp));
            Limbs y(ring.n);
            REQUIRE(highcurve_grp_encode(out.data(), out.size(), &ring.grp, x.data()) ==
                    HIGHCURVE_OK);
            REQUIRE(out == ring.bytes(ring.value(x)));
            REQUIRE(highcurve_grp_decode(y.data(), &ring.grp, out.data(), out.size()) ==
                    HIGHCURVE_OK);
            ring.expect(y, ring.value(x));
            REQUIRE(highcurve_grp_equal(&ring.grp, x.data(), y.data()) == 1);
            y[ring.random.below(ring.n)] ^= 1;
            REQUIRE(highcurve_grp_equal(&ring.grp, x.data(), y.data()) == 0);
        }
    });
}

TEST_CASE("a number of p or more, or a wrong length, is refused with a zero output") {
    for_each_ring([](Ring &ring) {
        const size_t length = highcurve_grp_bytes(&ring.grp);
        const std::pair<Bytes, highcurve_status> cases[] = {
            {ring.bytes(ring.p), HIGHCURVE_BAD_ARGUMENT},
            {Bytes(length, 0xff), HIGHCURVE_BAD_ARGUMENT},
            {Bytes(length - 1, 1), HIGHCURVE_BAD_LENGTH},
            {Bytes(length + 1, 1), HIGHCURVE_BAD_LENGTH}};
        for (const auto &[in, status] : cases) {
            Limbs x(ring.n, 1);
            REQUIRE(highcurve_grp_decode(x.data(), &ring.grp, in.data(), in.size()) == status);
            REQUIRE(x == Limbs(ring.n));
        }
        Bytes out(length + 1, 1), modulus = out;
        REQUIRE(highcurve_grp_encode(out.data(), out.size(), &ring.grp, ring.sample(1).data()) ==
                HIGHCURVE_BAD_LENGTH);
        REQUIRE(highcurve_grp_modulus(modulus.data(), modulus.size(), &ring.grp) ==
                HIGHCURVE_BAD_LENGTH);
        REQUIRE(out == Bytes(length + 1));
        REQUIRE(modulus == out);
    });
}

TEST_CASE("inversion gives the inverse, or refuses zero and a composite modulus") {
    int primes = 0, refused = 0;
    for_each_ring([&](Ring &ring) {
        if (ring.n > 17) {
            return;
        }
        const bool prime = mpz_probab_prime_p(ring.p.get_mpz_t(), 20) != 0;
        primes += prime;
        for (Limbs x : {ring.sample(0), ring.sample(1), Limbs(ring.n, ring.most)}) {
            const mpz_class number = ring.value(x);
            if (highcurve_grp_invert(x.data(), &ring.grp, x.data()) == HIGHCURVE_OK) {
                REQUIRE(ring.reduce(ring.value(x) * number).get_str() == "1");
            } else {
                REQUIRE((!prime || number == 0));
                REQUIRE(x == Limbs(ring.n));
                refused += number != 0;
            }
        }
    });
    REQUIRE(primes >= 2 * HIGHCURVE_GRP_PRESET_COUNT);
    REQUIRE(refused > 0);
}

TEST_CASE("selection follows any nonzero condition") {
    Ring ring(preset(0));
    const Limbs a = ring.sample(1), b = ring.sample(1);
    for (const int condition : {0, 1, 2, -1, INT32_MIN}) {
        Limbs r = a;
        highcurve_grp_select(r.data(), &ring.grp, condition, r.data(), b.data());
        REQUIRE(r == (condition != 0 ? a : b));
    }
}

TEST_CASE("randomising adds 0 to t - 2 times p, and keeps the element") {
    for_each_ring([](Ring &ring) {
        for (int round = 0; round < 8; round++) {
            const Limbs x = ring.sample(round);
            Limbs low(ring.n), high(ring.n);
            highcurve_grp_randomize_with(low.data(), &ring.grp, x.data(), 0);
            highcurve_grp_randomize_with(high.data(), &ring.grp, x.data(), UINT64_MAX);
            ring.expect(low, ring.value(x));
            ring.expect(high, ring.value(x));
            REQUIRE(big(high[0] - low[0]).get_str() == mpz_class(ring.t - 2).get_str());
        }
    });
    Ring ring(preset(0));
    const Limbs x = ring.sample(1);
    std::set<Limbs> seen;
    for (int round = 0; round < 8; round++) {
        Limbs r = x;
        REQUIRE(highcurve_grp_randomize(r.data(), &ring.grp, r.data()) == HIGHCURVE_OK);
        ring.expect(r, ring.value(x));
        seen.insert(r);
    }
    REQUIRE(seen.size() == 8);
}

TEST_CASE("a product's limbs do not depend on the multiple of p in its factors") {
    Ring ring(preset(0));
    const Limbs x = ring.sample(1);
    std::set<Limbs> products;
    for (int round = 0; round < 4; round++) {
        Limbs r(ring.n);
        highcurve_grp_randomize_with(r.data(), &ring.grp, x.data(), ring.random.word());
        highcurve_grp_mul(r.data(), &ring.grp, r.data(), x.data());
        products.insert(r);
    }
    REQUIRE(products.size() == 1);
}

TEST_CASE("the conditions fall exactly at the limits of the paper's Tables 1 and 2") {
    const uint32_t rows[][4] = {// limbs, k, and the least shift for two and for three reductions
                                {3, 61, 33, 23},  {5, 61, 34, 23},  {7, 60, 34, 23},
                                {11, 60, 34, 23}, {13, 60, 34, 23}, {17, 60, 34, 23}};
    const auto check = [](uint32_t n, uint32_t k, uint32_t shift, uint32_t q) {
        const Parameters parameters = {n, shift, (uint64_t{1} << (k - shift)) - 1, q, SHIFT};
        return highcurve_grp_check(&parameters, 64);
    };
    for (const auto &row : rows) {
        for (const uint32_t q : {2U, 3U}) {
            CAPTURE(row[0], q);
            REQUIRE(check(row[0], row[1], row[q], q) == HIGHCURVE_GRP_STABLE);
            REQUIRE(check(row[0], row[1] + 1, row[q], q) == HIGHCURVE_GRP_OVERFLOWS);
            REQUIRE(check(row[0], row[1], row[q] - 1, q) == HIGHCURVE_GRP_UNDER_REDUCED);
        }
    }
    const Parameters narrow = {11, 18, 1023, 2, SHIFT};
    REQUIRE(highcurve_grp_check(&narrow, 32) == HIGHCURVE_GRP_STABLE);
    REQUIRE(highcurve_grp_check(&narrow, 31) == HIGHCURVE_GRP_OVERFLOWS);
    REQUIRE(highcurve_grp_check(&narrow, 7) == HIGHCURVE_GRP_BAD_SETTING);
    REQUIRE(highcurve_grp_check(&narrow, 65) == HIGHCURVE_GRP_BAD_SETTING);
}

TEST_CASE("unstable parameters are named and refused, and leave a context that does nothing") {
    const std::pair<Parameters, highcurve_grp_condition> cases[] = {
        {{11, 42, 513, 0, SHIFT}, HIGHCURVE_GRP_BAD_SETTING},
        {{11, 42, 513, 129, SHIFT}, HIGHCURVE_GRP_BAD_SETTING},
        {{11, 42, 513, 2, 2}, HIGHCURVE_GRP_BAD_SETTING},
        {{0, 42, 513, 2, SHIFT}, HIGHCURVE_GRP_BAD_LIMBS},
        {{1, 42, 513, 2, SHIFT}, HIGHCURVE_GRP_BAD_LIMBS},
        {{2, 42, 513, 2, SHIFT}, HIGHCURVE_GRP_BAD_LIMBS},
        {{9, 42, 513, 2, SHIFT}, HIGHCURVE_GRP_BAD_LIMBS},
        {{121, 42, 513, 2, SHIFT}, HIGHCURVE_GRP_BAD_LIMBS},
        {{131, 42, 513, 2, SHIFT}, HIGHCURVE_GRP_BAD_LIMBS},
        {{UINT32_MAX, 42, 513, 2, SHIFT}, HIGHCURVE_GRP_BAD_LIMBS},
        {{11, 42, 0, 2, SHIFT}, HIGHCURVE_GRP_BAD_BASE},
        {{11, 0, 513, 2, WORD}, HIGHCURVE_GRP_BAD_BASE},
        {{3, 1, 1, 2, WORD}, HIGHCURVE_GRP_BAD_BASE},
        {{11, 64, 3, 2, SHIFT}, HIGHCURVE_GRP_OVERFLOWS},
        {{11, UINT32_MAX, 3, 2, SHIFT}, HIGHCURVE_GRP_OVERFLOWS},
        {{11, 42, (uint64_t{1} << 22) + 1, 2, SHIFT}, HIGHCURVE_GRP_OVERFLOWS}, // t wraps to 2^42
        {{11, 1, UINT64_MAX, 2, WORD}, HIGHCURVE_GRP_OVERFLOWS},
        {{11, 42, 513, 1, SHIFT}, HIGHCURVE_GRP_UNDER_REDUCED},
        {{11, 1, 513, 128, SHIFT}, HIGHCURVE_GRP_UNDER_REDUCED},
        {{5, 1, (uint64_t{1} << 58) + 1, 1, WORD}, HIGHCURVE_GRP_UNDER_REDUCED}};
    std::set<std::string> messages = {highcurve_grp_condition_message(HIGHCURVE_GRP_STABLE),
                                      highcurve_grp_condition_message(-1)};
    for (const auto &[parameters, condition] : cases) {
        INFO(describe(parameters));
        REQUIRE(highcurve_grp_check(&parameters, 64) == condition);
        messages.insert(highcurve_grp_condition_message(condition));

        highcurve_grp grp, zero = {};
        std::memset(&grp, 1, sizeof grp);
        REQUIRE(highcurve_grp_init(&grp, &parameters) == HIGHCURVE_BAD_ARGUMENT);
        REQUIRE(std::memcmp(&grp, &zero, sizeof grp) == 0);
    }
    REQUIRE(messages.size() == 7);

    const highcurve_grp failed = {};
    int64_t limb = 5;
    highcurve_grp_add(&limb, &failed, &limb, &limb);
    highcurve_grp_mul(&limb, &failed, &limb, &limb);
    REQUIRE(highcurve_grp_decode(&limb, &failed, nullptr, 0) == HIGHCURVE_BAD_ARGUMENT);
    REQUIRE(highcurve_grp_encode(nullptr, 0, &failed, &limb) == HIGHCURVE_BAD_ARGUMENT);
    REQUIRE(highcurve_grp_invert(&limb, &failed, &limb) == HIGHCURVE_BAD_ARGUMENT);
    REQUIRE(highcurve_grp_randomize(&limb, &failed, &limb) == HIGHCURVE_BAD_ARGUMENT);
    REQUIRE(highcurve_grp_equal(&failed, &limb, &limb) == 0);
    REQUIRE(limb == 5);

    Parameters none = preset(0);
    REQUIRE(highcurve_grp_preset(&none, HIGHCURVE_GRP_PRESET_COUNT) == HIGHCURVE_BAD_ARGUMENT);
    REQUIRE(none.limbs == 0);
}

TEST_CASE("the presets are the published primes, and take their full range of limbs", "[vectors]") {
    const std::vector<test::Vector> cases = test::vectors("grp.json");
    REQUIRE(cases.size() == HIGHCURVE_GRP_PRESET_COUNT);
    for (size_t i = 0; i < cases.size(); i++) {
        INFO(cases[i].describe());
        const auto field = [&](const char *key) { return mpz_class(cases[i].text(key), 16); };
        const Ring ring(preset(i));
        Bytes modulus(highcurve_grp_bytes(&ring.grp));
        REQUIRE(highcurve_grp_modulus(modulus.data(), modulus.size(), &ring.grp) == HIGHCURVE_OK);
        REQUIRE(modulus == ring.bytes(field("p")));
        REQUIRE(highcurve_grp_bits(&ring.grp) == field("bits").get_ui());
        REQUIRE(preset(i).shift == field("l").get_ui());
        REQUIRE(preset(i).cofactor == field("c").get_ui());

        Ring lazy = ring;
        lazy.most = (int64_t{1} << field("input_bits").get_ui()) - 1;
        lazy.least = -lazy.most;
        for (const bool rising : {false, true}) {
            const Limbs a = lazy.widest(0, true), b = lazy.widest(0, rising);
            Limbs r(ring.n);
            highcurve_grp_mul(r.data(), &ring.grp, a.data(), b.data());
            ring.expect(r, ring.value(a) * ring.value(b));
        }
    }
}
