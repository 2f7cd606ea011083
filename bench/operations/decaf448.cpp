#include "inputs.hpp"
#include "operation.hpp"

namespace bench {
namespace {

struct Group {
    explicit Group(size_t count) : points(count), scalars(count) {
        for (size_t i = 0; i < count; i++) {
            const Bytes input = group_input(i);
            highcurve_decaf448_from_uniform_bytes(&points[i], input.data());
            require(highcurve_decaf448_scalar_reduce(&scalars[i], input.data(), input.size()));
        }
        highcurve_decaf448_encode(encoded, &points[0]);
        highcurve_decaf448_table_init(&table, &points[0]);
    }

    std::vector<highcurve_decaf448_point> points;
    std::vector<highcurve_decaf448_scalar> scalars;
    uint8_t encoded[HIGHCURVE_DECAF448_POINT_BYTES];
    highcurve_decaf448_table table;
    highcurve_decaf448_point result;
};

// The peer's task has the same name unless one is given.
Operation in_group(const std::string &name, const std::string &unit, void (*call)(Group &),
                   const std::string &peer_task = "", size_t batch_size = 0) {
    const auto prepare = [call](size_t count) {
        return updating(
            std::make_shared<Group>(count > 0 ? count : 2), call, HIGHCURVE_DECAF448_POINT_BYTES,
            [](uint8_t *out, const Group &g) { highcurve_decaf448_encode(out, &g.result); });
    };
    return {"decaf448_" + name,
            "decaf448_" + (peer_task.empty() ? name : peer_task),
            prepare,
            batch_size,
            name == "scalarmult_base",
            "decaf448_" + unit};
}

void scalarmult(Group &g) {
    highcurve_decaf448_scalarmult(&g.result, &g.scalars[0], &g.points[0]);
}

void scalarmult_base(Group &g) {
    highcurve_decaf448_scalarmult_base(&g.result, &g.scalars[0]);
}

void table_scalarmult(Group &g) {
    highcurve_decaf448_table_scalarmult(&g.result, &g.scalars[0], &g.table);
}

void double_scalarmult(Group &g) {
    highcurve_decaf448_double_scalarmult(&g.result, &g.scalars[0], &g.points[0], &g.scalars[1],
                                         &g.points[1]);
}

void double_scalarmult_base_vartime(Group &g) {
    highcurve_decaf448_double_scalarmult_base_vartime(&g.result, &g.scalars[0], &g.scalars[1],
                                                      &g.points[1]);
}

template <auto sum> void multi_scalarmult(Group &g) {
    sum(&g.result, g.scalars.data(), g.points.data(), g.points.size());
}

void add(Group &g) {
    highcurve_decaf448_add(&g.result, &g.points[0], &g.points[1]);
}

void decode(Group &g) {
    require(highcurve_decaf448_decode(&g.result, g.encoded));
}

void hash_to_group(Group &g) {
    require(highcurve_decaf448_hash_to_group(&g.result, message(), MESSAGE_BYTES, message(1), 32));
}

Workload encode(size_t) {
    return writing(HIGHCURVE_DECAF448_POINT_BYTES, [g = std::make_shared<Group>(1)](uint8_t *out) {
        highcurve_decaf448_encode(out, &g->points[0]);
    });
}

} // namespace

std::vector<Operation> group_operations() {
    return {
        in_group("scalarmult", "scalarmult", scalarmult),
        in_group("scalarmult_base", "scalarmult", scalarmult_base),
        in_group("table_scalarmult", "scalarmult", table_scalarmult, "scalarmult"),
        in_group("double_scalarmult", "scalarmult", double_scalarmult),
        in_group("double_scalarmult_base_vartime", "scalarmult", double_scalarmult_base_vartime),
        in_group("multi_scalarmult", "scalarmult",
                 multi_scalarmult<highcurve_decaf448_multi_scalarmult>, "", 64),
        in_group("multi_scalarmult_vartime", "scalarmult",
                 multi_scalarmult<highcurve_decaf448_multi_scalarmult_vartime>, "multi_scalarmult",
                 64),
        in_group("add", "decode", add),
        in_group("decode", "decode", decode),
        {"decaf448_encode", "decaf448_encode", encode},
        in_group("hash_to_group", "decode", hash_to_group),
    };
}

} // namespace bench
