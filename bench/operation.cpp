#include "operation.hpp"

#include "peer.hpp"

namespace bench {
namespace {

// How many times faster than its baseline an operation aims to be.
const std::map<std::string, double> GOALS = {
    {"x448_shared", 2.65},        {"x448_shared_batch", 3.8}, {"x448_public_key", 3.4},
    {"ed448_signer_sign", 3.5},   {"ed448_verify", 3.0},      {"ed448_verify_batch", 7.0},
    {"decaf448_scalarmult", 2.5}, {"p521_shared", 2.1},       {"p521_shared_batch", 3.8},
    {"p521_public_key", 6.0},     {"p521_sign_digest", 7.0},  {"p521_verify_digest", 3.3},
    {"x521_shared", 2.85},        {"x521_shared_batch", 4.8}, {"x25519_shared", 1.5},
    {"bbe251_shared", 1.9},
};

// The goal of a batch on the binary curve depends on the multiplier.
const std::map<std::string, double> BBE251_BATCH_GOALS = {
    {"vpclmul", 3.8}, {"avx2", 1.4}, {"sse2", 0.75}};

// "x448" of "x448_shared"
std::string family(const std::string &operation) {
    return operation.substr(0, operation.find('_'));
}

std::string baseline_for(const std::string &task) {
    if (family(task).find("448") != std::string::npos) {
        return "libdecaf";
    }
    return family(task) == "x25519" ? "libsodium" : "OpenSSL";
}

// Empty for an operation that is the same code on every backend.
std::string backend_running(const Operation &operation, const std::string &selected) {
    require(highcurve_backend_select(selected.c_str()));
    const char *backend = highcurve_backend_for(operation.name.c_str());
    backend = backend ? backend : highcurve_backend_for(operation.dispatched_as.c_str());
    require(highcurve_backend_select("auto"));
    return backend ? backend : "";
}

// 0 for none.
double goal_of(const Operation &operation) {
    const bool by_backend = operation.name == "bbe251_shared_batch";
    const auto &goals = by_backend ? BBE251_BATCH_GOALS : GOALS;
    const auto found = goals.find(by_backend ? backend_running(operation, "auto") : operation.name);
    return found == goals.end() ? 0 : found->second;
}

void add_peers(Benchmark &benchmark, const std::string &task) {
    // A curve that no peer has is set beside the peers' nearest, which gives another answer.
    const bool same_curve = family(task) == family(benchmark.operation);
    for (const RegisteredPeer *peer : RegisteredPeer::all()) {
        const auto offered = peer->operations.find(task);
        if (offered == peer->operations.end()) {
            continue;
        }
        const auto prepare = [same_curve, peer_prepare = offered->second] {
            Workload workload = peer_prepare();
            workload.answer = same_curve ? workload.answer : nullptr;
            return workload;
        };
        benchmark.contenders.push_back(
            {peer->name, Contender::PEER, prepare, 1, same_curve ? "" : family(task)});
    }
    benchmark.baseline = baseline_for(task);
}

} // namespace

std::vector<Operation> all_operations() {
    std::vector<Operation> all;
    for (const auto &some : {agreement_operations(), signature_operations(), group_operations(),
                             hash_operations(), field_operations()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

Benchmark benchmark_of(const Operation &operation, const Selection &selection, size_t batch_size) {
    Benchmark benchmark{operation.name};
    benchmark.batch_size = batch_size;
    const auto prepare = [batch_size, ours = operation.prepare] { return ours(batch_size); };
    const size_t items = std::max<size_t>(batch_size, 1);
    if (selection.wants("auto")) {
        benchmark.contenders.push_back(
            {"auto", Contender::BACKEND, prepare, items, backend_running(operation, "auto")});
    }
    for (const std::string &backend : cli::backends()) {
        if (selection.wants(backend) && backend_running(operation, backend) == backend) {
            benchmark.contenders.push_back({backend, Contender::BACKEND, prepare, items});
        }
    }
    if (selection.peers && !benchmark.contenders.empty()) {
        add_peers(benchmark, operation.peer_task);
    }
    if (batch_size == operation.batch_size) {
        benchmark.goal = goal_of(operation);
    }
    return benchmark;
}

} // namespace bench
