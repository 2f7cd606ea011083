#include "benchmark.hpp"

#include <algorithm>

namespace bench {

std::string Benchmark::name() const {
    std::string text = operation;
    if (batch_size > 0) {
        text += "/" + std::to_string(batch_size);
    }
    if (threads > 0) {
        text += "/threads=" + std::to_string(threads);
    }
    return cold ? text + "/cold" : text;
}

bool Selection::wants(const std::string &backend) const {
    return backends.empty() || std::count(backends.begin(), backends.end(), backend) > 0;
}

RegisteredSuite::RegisteredSuite(int suite_rank, const std::string &suite_name,
                                 const std::string &suite_help, const Suite &benchmarks)
    : rank(suite_rank), name(suite_name), help(suite_help), suite(benchmarks) {
    auto &suites = all();
    const auto later = [this](const RegisteredSuite *other) { return other->rank > rank; };
    suites.insert(std::find_if(suites.begin(), suites.end(), later), this);
}

std::vector<const RegisteredSuite *> &RegisteredSuite::all() {
    static std::vector<const RegisteredSuite *> suites;
    return suites;
}

} // namespace bench
