# 32-bit x86 Linux, which has the portable 32-bit backend only.
set(CMAKE_SYSTEM_PROCESSOR i686)
set(triple i686-linux-gnu)
set(emulator qemu-i386)
include("${CMAKE_CURRENT_LIST_DIR}/gnu-cross.cmake")
