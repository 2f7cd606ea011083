# ARMv7-A Linux with hardware floating point. The binary runs with or without NEON.
set(CMAKE_SYSTEM_PROCESSOR armv7l)
set(triple arm-linux-gnueabihf)
set(emulator qemu-arm)
set(CMAKE_C_FLAGS_INIT "-march=armv7-a -mfpu=vfpv3-d16")
# GCC otherwise notes at every std::vector that its calling convention changed in version 7.
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -Wno-psabi")
include("${CMAKE_CURRENT_LIST_DIR}/gnu-cross.cmake")
