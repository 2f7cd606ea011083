// What the benchmark runs on.
#pragma once

#include <string>
#include <vector>

namespace bench {

struct Machine {
    std::string cpu;
    std::string architecture;
    unsigned cores = 1; // that this process may use
    std::vector<std::string> features;
    std::string governor;         // empty if unknown
    std::string emulator;         // empty if none is seen
    bool may_be_emulated = false; // QEMU's virtual board, which also runs on real cores
};

// Those that the process began with.
unsigned usable_cores();

// Pins the calling thread to the core that it is on, and describes that core.
Machine pin_and_describe();

// Lets the calling thread run on all the cores that the process began with, and undoes that.
void unpin_thread();
void repin_thread();

// What follows `key` and a colon, in a file such as /proc/self/status.
std::string proc_field(const std::string &path, const std::string &key);

// Pushes other data out of the caches that are private to the core.
void evict_caches();

} // namespace bench
