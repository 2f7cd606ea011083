# Constant time, checked on the objects that ship. See docs/assurance.md.

if(NOT TARGET catalogue OR NOT EVIDENCE_AS_SHIPPED)
    return()
endif()

evidence_program(timing timing.c)
evidence_fault(ct.timing.finds_slow "the time depends on the secret"
    check-timing --rounds 2000 planted_slow)

find_program(VALGRIND valgrind)
find_path(VALGRIND_INCLUDE_DIR valgrind/memcheck.h)
if(CMAKE_CROSSCOMPILING)
    # Valgrind runs the host's code alone.
elseif(VALGRIND AND VALGRIND_INCLUDE_DIR)
    evidence_program(memcheck memcheck.c)
    target_include_directories(check-memcheck SYSTEM PRIVATE "${VALGRIND_INCLUDE_DIR}")
    evidence_test(ct.valgrind
        COMMAND "${VALGRIND}" -q --error-exitcode=1 --error-limit=no --leak-check=no
                $<TARGET_FILE:check-memcheck>
        PLANTED branch "a branch or an address depends"
                lookup "a branch or an address depends"
                declassified "is secret and was declassified")
else()
    highcurve_leave_out("the constant-time check ct.valgrind" "Valgrind")
endif()

# The emulator of a cross build traces it. Its plug-in is for the host.
if(CMAKE_CROSSCOMPILING_EMULATOR MATCHES "qemu-")
    list(GET CMAKE_CROSSCOMPILING_EMULATOR 0 qemu)
    execute_process(COMMAND "${qemu}" -h OUTPUT_VARIABLE qemu_help)
    execute_process(COMMAND "${qemu}" -version OUTPUT_VARIABLE qemu_version)
    find_program(HOST_C_COMPILER NAMES cc gcc clang NO_CMAKE_FIND_ROOT_PATH)
    if(HOST_C_COMPILER AND qemu_help MATCHES "-plugin" AND qemu_version MATCHES "version ([0-9]+)")
        # QEMU 9 dropped the first version of the interface, though not the calls that we make.
        set(interface $<IF:$<VERSION_LESS:${CMAKE_MATCH_1},9>,1,2>)
        set(plugin "${CMAKE_CURRENT_BINARY_DIR}/qemu-trace.so")
        add_custom_command(OUTPUT "${plugin}" VERBATIM
            COMMAND "${HOST_C_COMPILER}" -O2 -Wall -Wextra -fPIC -shared -Wl,-Bsymbolic -flto
                    -DPLUGIN_VERSION=${interface} -o "${plugin}" qemu_plugin.c recorder.c
            WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
            DEPENDS qemu_plugin.c recorder.c recorder.h tracer.h)
        evidence_program(trace trace.c tracer_qemu.c "${plugin}")
        target_link_options(check-trace PRIVATE -no-pie) # so that addr2line reads its addresses
        evidence_test(ct.qemu
            COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} -plugin "${plugin}" $<TARGET_FILE:check-trace>
            PLANTED branch "the trace depends" lookup "the trace depends")
    else()
        highcurve_leave_out("the constant-time check ct.qemu" "a QEMU with plug-ins")
    endif()
endif()
