// One backend's four-way fields, against GMP.
#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "probe.h"
#include "support/integer.hpp"
#include "support/support.hpp"

#define PROBE(name) extern "C" const four_probe name;
#include "probes.inc"
#undef PROBE

namespace {

using test::Integer;
using Magnitudes = std::array<int, 4>;

constexpr int CAPACITY = 7;
constexpr uint32_t LARGEST_SMALL = (1U << 20) - 1;

class Field {
  public:
    explicit Field(const four_probe &own)
        : probe(own), prime_(Integer(1) << static_cast<unsigned>(own.bits)) {
        for (int i = 0; i < probe.words; i++)
            prime_ = prime_ - (Integer(probe.fold(i)) << static_cast<unsigned>(i * probe.radix));
        over_factor_ = (Integer(1) << static_cast<unsigned>(own.montgomery_bits)).inverse(prime_);
    }

    // By turns: all limbs largest, all least, each at either end, and anything between.
    four_value element(const Magnitudes &magnitudes, int round) {
        four_value r{};
        for (size_t lane = 0; lane < 4; lane++) {
            r.magnitude[lane] = magnitudes.at(lane);
            for (int i = 0; i < probe.limbs; i++) {
                const int64_t most = probe.most(i, magnitudes.at(lane));
                const auto any = static_cast<int64_t>(random.below(2 * most + 1)) - most;
                const int64_t end = round == 0 || (round > 1 && any > 0) ? most : -most;
                r.limb[lane][i] = round < 2 || round % 2 == 0 ? end : any;
            }
        }
        return r;
    }

    four_value element(int magnitude, int round) {
        return element({magnitude, magnitude, magnitude, magnitude}, round);
    }

    [[nodiscard]] Integer value(const four_value &a, int lane) const {
        Integer sum;
        for (int i = 0; i < probe.limbs; i++)
            sum = sum + (Integer(a.limb[lane][i]) << static_cast<unsigned>(probe.weight(i)));
        return without_factor(sum);
    }

    [[nodiscard]] Integer without_factor(const Integer &x) const {
        return x * over_factor_;
    }

    [[nodiscard]] std::string describe(const four_value &a) const {
        std::ostringstream text;
        for (const auto &lane : a.limb) {
            for (int i = 0; i < probe.limbs; i++)
                text << lane[i] << ' ';
            text << "| ";
        }
        return text.str();
    }

    void expect(const four_value &a, int lane, const Integer &expected) const {
        INFO("lane " << lane);
        REQUIRE((value(a, lane) % prime_).text() == (expected % prime_).text());
    }

    const four_probe &probe;
    test::Random random;

  private:
    Integer prime_, over_factor_;
};

void for_each_field(const std::function<void(Field &)> &body) {
    const auto names = test::backends();
    if (std::find(names.begin(), names.end(), FOUR_BACKEND) == names.end()) {
        std::cout << "skipped: this CPU cannot run " FOUR_BACKEND << std::endl;
        std::_Exit(77);
    }
    for (const four_probe *probe : {
#define PROBE(name) &(name),
#include "probes.inc"
         }) {
        INFO(FOUR_BACKEND ", " << probe->bits << " bits, seed " << test::seed());
        Field field(*probe);
        body(field);
    }
}

bool aborts(const std::function<void()> &body) {
    const pid_t child = fork();
    if (child == 0) {
        const rlimit no_core{0, 0};
        setrlimit(RLIMIT_CORE, &no_core);
        static_cast<void>(std::signal(SIGABRT, SIG_DFL));
        close(STDERR_FILENO);
        body();
        _exit(0);
    }
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

void check_table(Field &field, int coordinates, unsigned count) {
    const four_probe &probe = field.probe;
    const auto stride = static_cast<size_t>(coordinates) * static_cast<size_t>(probe.words);
    std::vector<uint64_t> table(count * stride), comb(count * stride);
    std::vector<std::array<Integer, 4>> expected(count);
    for (size_t index = 0; index < count; index++) {
        expected[index].at(static_cast<size_t>(coordinates)) = 1;
        for (size_t place = 0; place < stride; place++) {
            const int position = static_cast<int>(place) / coordinates * probe.radix;
            const uint64_t limit = UINT64_C(1) << std::min(probe.radix, probe.bits - position);
            const uint64_t word = index == 0 ? limit - 1 : field.random.below(limit);
            table[index * stride + place] = word;
            const size_t coordinate = place % static_cast<size_t>(coordinates);
            const size_t block =
                (coordinate * count + index) / 4 * static_cast<size_t>(probe.words);
            const size_t low = (block + place / static_cast<size_t>(coordinates)) * 4 + index % 4;
            comb[low] |= word & UINT32_MAX;
            comb[low ^ 2] |= word >> 32 << 32;
            Integer &sum = expected[index].at(coordinate);
            sum = sum + field.without_factor(Integer::from_words(&word, 1)
                                             << static_cast<unsigned>(position));
        }
    }

    for (size_t index = 0; index < count; index++) {
        INFO("entry " << index << " of " << count << ", " << coordinates << " coordinates");
        four_value read, by_lane;
        std::array<size_t, 4> indices{index, count - 1 - index, field.random.below(count), index};
        uint32_t bytes = 0;
        for (size_t lane = 0; lane < 4; lane++)
            bytes |= static_cast<uint32_t>(indices.at(lane) << 8 * lane);
        probe.scan_lanes(&by_lane, comb.data(), count, bytes);
        probe.from_entry(&read, &table[index * stride], coordinates);
        for (int lane = 0; lane < 4; lane++) {
            field.expect(by_lane, lane, expected[indices.at(static_cast<size_t>(lane))][0]);
            field.expect(read, lane, expected[index].at(static_cast<size_t>(lane)));
        }
    }
}

} // namespace

TEST_CASE("products and squares are right up to the headroom") {
    for_each_field([](Field &field) {
        for (int round = 0; round < test::rounds(400); round++) {
            const four_value a = field.element(field.probe.headroom, round / 2);
            const four_value b =
                field.element(field.probe.headroom, round < 4 ? round % 2 : round / 2);
            INFO(field.describe(a) << field.describe(b));
            four_value product, square;
            field.probe.mul(&product, &a, &b);
            field.probe.sqr(&square, &a);
            for (int lane = 0; lane < 4; lane++) {
                field.expect(product, lane, field.value(a, lane) * field.value(b, lane));
                field.expect(square, lane, field.value(a, lane) * field.value(a, lane));
            }
        }
    });
}

TEST_CASE("a value of any magnitude survives a carry, and the way through one lane") {
    for_each_field([](Field &field) {
        for (int round = 0; round < test::rounds(100); round++) {
            const four_value a = field.element(CAPACITY, round);
            INFO(field.describe(a));
            four_value carried, reversed;
            field.probe.carry(&carried, &a);
            field.probe.store_and_load(&reversed, &a);
            for (int lane = 0; lane < 4; lane++) {
                field.expect(carried, lane, field.value(a, lane));
                field.expect(reversed, 3 - lane, field.value(a, lane));
            }
        }
    });
}

TEST_CASE("rows are multiplied by constants, and negated, reordered and chosen in secret") {
#define ROW(...) {__VA_ARGS__},
    const std::vector<std::array<long, 4>> factors{FOUR_FACTORS(ROW)};
    for_each_field([&](Field &field) {
        std::array<four_value, FOUR_TABLE> table{};
        for (size_t i = 0; i < table.size(); i++)
            table.at(i) = field.element(1, static_cast<int>(i));
        for (uint32_t i = 0; i < table.size(); i++) {
            const four_value &a = table.at(i);
            INFO(i << ": " << field.describe(a));
            std::vector<four_value> multiples(factors.size());
            four_value found, turned;
            const bool reversed = i % 3 == 0;
            field.probe.times(multiples.data(), &a);
            field.probe.scan(&found, table.data(), i);
            field.probe.resign_and_reorder(&turned, &a, i * 0x00204081 & 0x01010101,
                                           reversed ? UINT64_MAX : 0);
            for (int lane = 0; lane < 4; lane++) {
                const Integer x = field.value(a, lane);
                for (size_t row = 0; row < factors.size(); row++)
                    field.expect(multiples[row], lane,
                                 x * factors[row].at(static_cast<size_t>(lane)));
                field.expect(found, lane, x);
                field.expect(turned, reversed ? lane ^ 1 : lane,
                             x * ((i >> lane & 1) != 0 ? -1 : 1));
            }
        }
    });
}

TEST_CASE("a four-way squaring doubles its last lane, up to the headroom") {
    for_each_field([](Field &field) {
        if (field.probe.sqr_twice_last == nullptr)
            return;
        const int most = field.probe.headroom;
        for (int round = 0; round < test::rounds(200); round++) {
            const four_value a = field.element({most, most, most, most / 2}, round);
            INFO(field.describe(a));
            four_value r;
            field.probe.sqr_twice_last(&r, &a);
            for (int lane = 0; lane < 4; lane++) {
                const Integer x = field.value(a, lane);
                field.expect(r, lane, x * x * (lane == 3 ? 2 : 1));
            }
        }
    });
}

TEST_CASE("each lane is multiplied by its own small constant") {
    for_each_field([](Field &field) {
        for (int round = 0; round < test::rounds(100); round++) {
            const four_value a = field.element(field.probe.headroom, round);
            const std::array<uint64_t, 4> c{LARGEST_SMALL, 0, 1, field.random.below(LARGEST_SMALL)};
            INFO(field.describe(a) << c[3]);
            four_value r;
            field.probe.mul_small(&r, &a, c.data());
            for (int lane = 0; lane < 4; lane++) {
                const Integer factor = static_cast<long>(c.at(static_cast<size_t>(lane)));
                field.expect(r, lane, field.value(a, lane) * factor);
            }
        }
    });
}

TEST_CASE("scaling multiplies one lane by a constant and one by a prepared element") {
    for_each_field([](Field &field) {
        if (field.probe.scale == nullptr)
            return;
        for (int round = 0; round < test::rounds(200); round++) {
            const four_value a = field.element(field.probe.headroom, round);
            const four_value fixed = field.element(1, round == 1 ? 0 : round);
            const auto c = static_cast<uint32_t>(round < 20 ? LARGEST_SMALL
                                                            : field.random.below(LARGEST_SMALL));
            INFO(field.describe(a) << field.describe(fixed) << c);
            four_value r;
            field.probe.scale(&r, &a, &fixed, c);
            field.expect(r, 0, field.value(a, 2) * static_cast<long>(c));
            field.expect(r, 1, field.value(a, 3) * field.value(fixed, 0));
        }
    });
}

TEST_CASE("every entry of a table is found, with 1 and 0 in the lanes after it") {
    for_each_field([](Field &field) {
        for (const int coordinates : {2, 3})
            for (const unsigned count : {4U, 8U, 16U, 32U})
                check_table(field, coordinates, count);
    });
}

TEST_CASE("the checking build stops at a magnitude that the kernels cannot take") {
    for_each_field([](Field &field) {
        const four_probe &probe = field.probe;
        const int most = probe.headroom;
        const four_value fit = field.element(most, 0), reduced = field.element(1, 0);
        const four_value one_over = field.element({1, 1, most + 1, 1}, 0);
        const four_value last_over = field.element({1, 1, 1, most / 2 + 1}, 0);
        const four_value sum_fits = field.element({3, 4, 1, 1}, 0);
        const four_value sum_over = field.element({4, 4, 1, 1}, 0);
        four_value r, mislabelled = reduced;
        mislabelled.limb[2][1]++;

        CHECK_FALSE(aborts([&] { probe.mul(&r, &fit, &fit); }));
        CHECK_FALSE(aborts([&] { probe.butterfly(&r, &sum_fits); }));
        CHECK(aborts([&] { probe.mul(&r, &fit, &one_over); }));
        CHECK(aborts([&] { probe.mul(&r, &one_over, &fit); }));
        CHECK(aborts([&] { probe.mul(&r, &mislabelled, &fit); }));
        CHECK(aborts([&] { probe.butterfly(&r, &sum_over); }));
        if (probe.sqr_twice_last != nullptr)
            CHECK(aborts([&] { probe.sqr_twice_last(&r, &last_over); }));
        if (probe.scale == nullptr)
            return;
        CHECK(aborts([&] { probe.scale(&r, &fit, &fit, 1); }));
        CHECK(aborts([&] { probe.scale(&r, &fit, &reduced, LARGEST_SMALL + 1); }));
    });
}
