# x86-64 Linux with musl. musl-gcc compiles the library. It has no C++ library, so Zig compiles the
# tests, and links them statically with its own musl and libc++.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER musl-gcc)
find_program(HIGHCURVE_ZIG zig REQUIRED)
set(CMAKE_CXX_COMPILER "${HIGHCURVE_ZIG}" c++ -target x86_64-linux-musl)
set(CMAKE_CXX_FLAGS_INIT "-g0 -fno-sanitize=undefined")
set(CMAKE_CXX_FLAGS_RELEASE -O0 CACHE STRING "") # so that Zig builds its libraries once, and quickly

set(CMAKE_FIND_ROOT_PATH /usr/lib/x86_64-linux-musl)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
