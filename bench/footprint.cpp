#include "footprint.hpp"

#include "machine.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <fstream>
#include <system_error>

#include <pthread.h>

namespace bench {
namespace {

constexpr size_t STACK_BYTES = size_t{1} << 19;
constexpr unsigned char PAINT = 0xa5;
alignas(1 << 16) unsigned char stack[STACK_BYTES];

struct Job {
    const std::function<void()> &call;
    Footprint footprint{};
    std::exception_ptr failure{};
};

size_t peak_resident_bytes() {
    return 1024 * std::strtoul(proc_field("/proc/self/status", "VmHWM").c_str(), nullptr, 10);
}

bool reset_peak_resident() {
    return static_cast<bool>(std::ofstream("/proc/self/clear_refs") << "5" << std::flush);
}

// Paints all the stack below this frame, makes the call, and finds the lowest byte that changed.
__attribute__((noinline, no_sanitize("address"))) size_t
stack_used_by(const std::function<void()> &call) {
    const uintptr_t frame = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
    const size_t top = frame - reinterpret_cast<uintptr_t>(stack);
    const size_t painted = top - 256; // clear of this function's own variables
    volatile unsigned char *const bytes = stack;
    for (size_t i = 0; i < painted; i++) {
        bytes[i] = PAINT;
    }
    call();
    size_t untouched = 0;
    while (untouched < painted && bytes[untouched] == PAINT) {
        untouched++;
    }
    return top - untouched;
}

void *run_job(void *argument) {
    Job &job = *static_cast<Job *>(argument);
    try {
        // A first pass makes the stack's pages, and those of the measuring code, resident.
        stack_used_by([] {});
        peak_resident_bytes();
        const size_t before = reset_peak_resident() ? peak_resident_bytes() : 0;
        job.footprint.stack_bytes = stack_used_by(job.call);
        if (before > 0) {
            job.footprint.memory_growth_bytes = std::max(peak_resident_bytes(), before) - before;
        }
    } catch (...) {
        job.failure = std::current_exception();
    }
    return nullptr;
}

} // namespace

Footprint footprint_of(const std::function<void()> &call) {
    Job job{call};
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    int error = pthread_attr_setstack(&attributes, stack, sizeof stack);
    if (error == 0) {
        error = pthread_create(&thread, &attributes, run_job, &job);
    }
    pthread_attr_destroy(&attributes);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start a thread");
    }
    pthread_join(thread, nullptr);
    if (job.failure) {
        std::rethrow_exception(job.failure);
    }
    return job.footprint;
}

} // namespace bench
