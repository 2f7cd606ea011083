// The cost of an item against the size of its batch.
#include "operation.hpp"

namespace bench {
namespace {

std::vector<Benchmark> batch_sizes(const Selection &selection) {
    // Each list has the sizes at which the lanes are just full, and just over.
    const std::vector<size_t> few_lanes = {1, 2, 3, 4, 5, 8, 16, 32, 64};
    const std::vector<size_t> bitsliced = {1,   2,   4,   8,   16,  32,  64,
                                           128, 129, 192, 256, 257, 512, 1024};
    std::vector<Benchmark> benchmarks;
    for (const Operation &operation : all_operations()) {
        const bool varies = operation.name.find("_shared_batch") != std::string::npos ||
                            operation.name.find("_verify_batch") != std::string::npos;
        if (!varies) {
            continue;
        }
        for (const size_t size : operation.batch_size > few_lanes.back() ? bitsliced : few_lanes) {
            benchmarks.push_back(benchmark_of(operation, selection, size));
        }
    }
    return benchmarks;
}

const RegisteredSuite suite(40, "batch-sizes", "The cost of an item against its batch's size",
                            batch_sizes);

} // namespace
} // namespace bench
