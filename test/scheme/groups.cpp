// The laws of decaf448, and the limits of hashing to curves.
#include <memory>
#include <set>

#include "scheme/calls.hpp"

using namespace test;

namespace {

const Point IDENTITY = result(highcurve_decaf448_identity);
const Point GENERATOR = result(highcurve_decaf448_generator);

Scalar minus(const Scalar &a) {
    return result(highcurve_decaf448_scalar_negate, &a);
}

// By addition alone, which shares no code with the multipliers.
Point slow_multiple(const Scalar &k, const Point &p) {
    const Bytes bits = encode(k);
    Point r = IDENTITY;
    for (size_t i = 448; i-- > 0;)
        r = bits[i / 8] >> i % 8 & 1 ? r + r + p : r + r;
    return r;
}

std::multiset<Bytes> preimages(const Point &point) {
    std::multiset<Bytes> found;
    for (unsigned hint = 0; hint < HIGHCURVE_DECAF448_HINTS; hint++) {
        Bytes t(56, 0xa5);
        const highcurve_status status = highcurve_decaf448_unmap(t.data(), &point, hint);
        if (status == HIGHCURVE_OK) {
            REQUIRE(encode(result(highcurve_decaf448_map, t.data())) == encode(point));
            found.insert(t);
        } else {
            REQUIRE(status == HIGHCURVE_NO_SOLUTION);
            REQUIRE(t == Bytes(56));
        }
    }
    return found;
}

} // namespace

TEST_CASE("decaf448's generator and identity have the encodings of RFC 9496") {
    for_each_backend([] {
        REQUIRE(encode(GENERATOR) == join({Bytes(28, 0x66), Bytes(28, 0x33)}));
        REQUIRE(encode(IDENTITY) == Bytes(56));
        REQUIRE(encode(decode(Bytes(56)) + GENERATOR) == encode(GENERATOR));
    });
}

TEST_CASE("a refused encoding leaves the identity, which equals no other element") {
    std::vector<Bytes> refused = {join({{4}, Bytes(55)})}; // which is on no curve point
    for (uint8_t odd = 1; odd < 32; odd += 2) { // for many of these, p - odd is a valid encoding
        refused.push_back(join({{odd}, Bytes(55)}));
        refused.push_back(join({Bytes(1, odd - 1), Bytes(27), Bytes(28, 0xff)})); // p + odd
    }
    for_each_backend([&] {
        for (const Bytes &bad : refused) {
            INFO("encoding " << hex(bad));
            const Point left = decode(bad, HIGHCURVE_BAD_POINT);
            REQUIRE(highcurve_decaf448_equal(&left, &IDENTITY) == 1);
            REQUIRE(highcurve_decaf448_equal(&left, &GENERATOR) == 0);
        }
    });
}

TEST_CASE("decaf448 adds, subtracts, negates, compares and selects, in place too") {
    for_each_backend("decaf448_encode", [] {
        Random random;
        for (int round = 0; round < 10; round++) {
            const Point p = random_point(random), q = random_point(random),
                        same = decode(encode(p));
            const Point negated = result(highcurve_decaf448_negate, &p);
            REQUIRE(highcurve_decaf448_equal(&p, &same) == 1);
            REQUIRE(highcurve_decaf448_equal(&p, &negated) == 0);
            REQUIRE(encode(same + negated) == Bytes(56));
            Point r = p + q;
            highcurve_decaf448_sub(&r, &r, &q);
            REQUIRE(encode(r) == encode(p));
            REQUIRE(encode(result(highcurve_decaf448_select, -256 * round, &p, &q)) ==
                    encode(round != 0 ? p : q));
        }
    });
}

TEST_CASE("every decaf448 multiplication agrees with repeated addition, on edge inputs too") {
    Random random;
    const Scalar one = reduce({1}), other = reduce(random.bytes(64));
    const auto table = std::make_unique<highcurve_decaf448_table>();
    const Point other_base = slow_multiple(other, GENERATOR);
    for (const Point &p : {random_point(random), GENERATOR, IDENTITY}) {
        highcurve_decaf448_table_init(table.get(), &p); // made on one backend, used on all
        for (const Scalar &k : {reduce({}), one, reduce({2}), reduce({4}), minus(one), minus(other),
                                reduce(Bytes(55, 0xff))}) {
            INFO("point " << hex(encode(p)) << ", scalar " << hex(encode(k)));
            const Point product = slow_multiple(k, p);
            const Bytes alone = encode(product), sum = encode(product + other_base),
                        base = encode(slow_multiple(k, GENERATOR));
            for_each_backend("decaf448_scalarmult", [&] {
                REQUIRE(encode(k * p) == alone);
                REQUIRE(encode(result(highcurve_decaf448_table_scalarmult, &k, table.get())) ==
                        alone);
                REQUIRE(encode(result(highcurve_decaf448_scalarmult_base, &k)) == base);
                REQUIRE(encode(result(highcurve_decaf448_double_scalarmult, &k, &p, &other,
                                      &GENERATOR)) == sum);
                REQUIRE(encode(result(highcurve_decaf448_double_scalarmult_base_vartime, &other, &k,
                                      &p)) == sum);
            });
        }
    }
}

TEST_CASE("a multi-scalar multiplication of any length is the sum of its terms") {
    Random random;
    std::vector<Scalar> scalars;
    std::vector<Point> points, sums = {IDENTITY};
    for (size_t i = 0; i < 70; i++) {
        scalars.push_back(i == 1 ? minus(scalars[0]) : reduce(random.bytes(i == 7 ? 0 : 64)));
        points.push_back(i == 1 ? points[0] : i == 9 ? IDENTITY : random_point(random));
        sums.push_back(sums[i] + scalars[i] * points[i]);
    }
    for_each_backend("decaf448_multi_scalarmult", [&] {
        for (const size_t count : {0, 1, 2, 3, 16, 17, 32, 33, 70}) {
            CAPTURE(count);
            for (const auto multiply :
                 {highcurve_decaf448_multi_scalarmult, highcurve_decaf448_multi_scalarmult_vartime})
                REQUIRE(encode(result(multiply, scalars.data(), points.data(), count)) ==
                        encode(sums[count]));
        }
    });
}

TEST_CASE("decaf448's scalars refuse what has no value") {
    const Scalar zero = reduce({}), three = reduce({3}), last = minus(reduce({1}));
    Bytes order = encode(last);
    Scalar r;
    REQUIRE(highcurve_decaf448_scalar_decode(&r, order.data()) == HIGHCURVE_OK);
    REQUIRE(highcurve_decaf448_scalar_equal(&r, &last) == 1);
    REQUIRE(highcurve_decaf448_scalar_equal(&r, &zero) == 0);
    order[0]++;
    REQUIRE(highcurve_decaf448_scalar_decode(&r, order.data()) == HIGHCURVE_BAD_SCALAR);
    REQUIRE(encode(r) == Bytes(56));

    REQUIRE(highcurve_decaf448_scalar_invert(&r, &zero) == HIGHCURVE_BAD_SCALAR);
    REQUIRE(highcurve_decaf448_scalar_invert(&r, &three) == HIGHCURVE_OK);
    REQUIRE(encode(result(highcurve_decaf448_scalar_mul, &r, &three)) == encode(reduce({1})));
    REQUIRE(encode(result(highcurve_decaf448_scalar_add, &last, &three)) == encode(reduce({2})));
    REQUIRE(highcurve_decaf448_scalar_reduce(&r, Bytes(129, 1).data(), 129) ==
            HIGHCURVE_BAD_LENGTH);
    REQUIRE(encode(r) == Bytes(56));
}

TEST_CASE("the inverse of Elligator finds each preimage once, whatever form the element has") {
    for_each_backend("decaf448_encode", [] {
        Random random;
        for (uint8_t round = 0; round < 24; round++) {
            const Bytes t = round < 4 ? join({{round}, Bytes(55)}) : random.bytes(56);
            INFO("t " << hex(t));
            const Point point = result(highcurve_decaf448_map, t.data());
            const std::multiset<Bytes> found = preimages(point);
            REQUIRE(found.count(t) == 1);
            REQUIRE(std::adjacent_find(found.begin(), found.end()) == found.end());
            REQUIRE(preimages(decode(encode(point))) == found);
        }
        REQUIRE(preimages(IDENTITY).size() == 7);
    });
    output(56, HIGHCURVE_BAD_ARGUMENT,
           [](uint8_t *out) { return highcurve_decaf448_unmap(out, &GENERATOR, 8); });
}

TEST_CASE("an element comes back from strings in which every bit varies") {
    for (const Point &point : {IDENTITY, GENERATOR}) {
        Bytes ones(112), zeros(112);
        for (int round = 0; round < 64; round++) {
            const Bytes disguise = output(112, HIGHCURVE_OK, [&](uint8_t *out) {
                return highcurve_decaf448_to_uniform_bytes(out, &point);
            });
            REQUIRE(encode(result(highcurve_decaf448_from_uniform_bytes, disguise.data())) ==
                    encode(point));
            for (size_t i = 0; i < disguise.size(); i++) {
                ones[i] |= disguise[i];
                zeros[i] |= ~disguise[i];
            }
        }
        REQUIRE(join({ones, zeros}) == Bytes(224, 0xff));
    }
}

TEST_CASE("hashing to curves refuses an empty tag and too much output") {
    const Bytes message = text("abc"), tag = text("tag");
    for (const auto &[suite, length] : {std::pair{&highcurve_p521_hash_to_curve, 133},
                                        {&highcurve_p521_encode_to_curve, 133},
                                        {&highcurve_edwards448_hash_to_curve, 57},
                                        {&highcurve_curve448_hash_to_curve, 112}})
        hash_to(suite, length, message, {}, HIGHCURVE_BAD_LENGTH);
    for (const auto &[expander, limit] : {std::pair{&highcurve_expand_message_xmd_sha512, 16320},
                                          {&highcurve_expand_message_xof_shake256, 65535}}) {
        expand(expander, limit, message, tag);
        expand(expander, limit + 1, message, tag, HIGHCURVE_BAD_LENGTH);
        expand(expander, 32, message, {}, HIGHCURVE_BAD_LENGTH);
    }
    Point point = GENERATOR;
    Scalar scalar = reduce({1});
    REQUIRE(highcurve_decaf448_hash_to_group(&point, nullptr, 0, nullptr, 0) ==
            HIGHCURVE_BAD_LENGTH);
    REQUIRE(highcurve_decaf448_hash_to_scalar(&scalar, nullptr, 0, nullptr, 0) ==
            HIGHCURVE_BAD_LENGTH);
    REQUIRE(join({encode(point), encode(scalar)}) == Bytes(112));
}

TEST_CASE("a tag is hashed first from 256 bytes on") {
    for (const size_t length : {255, 256}) {
        const Bytes tag(length, 't'), marked = join({text("H2C-OVERSIZE-DST-"), tag});
        for (const auto &[expander, hashed] :
             {std::pair{&highcurve_expand_message_xmd_sha512, sha2(64, marked)},
              {&highcurve_expand_message_xof_shake256, shake256(marked, 56)}})
            REQUIRE((expand(expander, 100, {}, tag) == expand(expander, 100, {}, hashed)) ==
                    (length == 256));
    }
}

TEST_CASE("hashing to a scalar reduces 64 expanded bytes, as RFC 9497 says") {
    const Bytes message = text("abc"), tag = text("tag");
    Scalar scalar;
    REQUIRE(highcurve_decaf448_hash_to_scalar(&scalar, message.data(), 3, tag.data(), 3) ==
            HIGHCURVE_OK);
    REQUIRE(encode(scalar) ==
            encode(reduce(expand(highcurve_expand_message_xof_shake256, 64, message, tag))));
}
