# Constant time, checked on the objects that ship. See docs/assurance.md.

# Each check must reach every candidate of the backends that it claims, and fails if it does not. A
# new backend stops the build here until it is known which check can run it.
set(claimed
    generic32 generic64 sse2 bmi2 adx avx2 fma pclmul # ct.valgrind
    vpclmul ifma                                      # ct.valgrind* in stand-ins, and ct.step*
    neon hybrid aarch64 pmull)                        # ct.qemu
get_property(unclaimed GLOBAL PROPERTY HIGHCURVE_BACKENDS)
list(REMOVE_ITEM unclaimed ${claimed})
if(unclaimed)
    message(FATAL_ERROR "No constant-time check claims the backend ${unclaimed}.")
endif()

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
    get_property(backends GLOBAL PROPERTY HIGHCURVE_BACKENDS)
    if(vpclmul IN_LIST backends)
        highcurve_internal_objects(memcheck_stand_in
            SOURCES ../../scheme/bbe251/vpclmul_stand_in.c FLAGS -mavx2 -mpclmul)
        target_link_libraries(check-memcheck PRIVATE memcheck_stand_in)
    endif()
    set(rows "")
    if(HIGHCURVE_SMALL_TABLES AND NOT HIGHCURVE_EVIDENCE_ONLY) # all that reads a comb
        set(rows "*_public_key" "*_public_key_batch" "*_scalarmult_base")
    elseif(NOT HIGHCURVE_EVIDENCE_ONLY)
        set(rows x448_shared p384_shared p521_shared x521_shared)
    endif()
    set(valgrind "${VALGRIND}" -q --error-exitcode=1 --error-limit=no --leak-check=no
        $<TARGET_FILE:check-memcheck>)
    evidence_test(ct.valgrind COMMAND ${valgrind} ${rows})
    evidence_fault(ct.valgrind.finds_branch "an address depends" ${valgrind} planted_branch)
    evidence_fault(ct.valgrind.finds_lookup "an address depends" ${valgrind} planted_lookup)
    evidence_fault(ct.valgrind.finds_declassified "was declassified" ${valgrind} planted_declassified)

    # The objects of a stand-in come before the library, and so take the place of its own.
    if(HIGHCURVE_EVIDENCE_ONLY AND TARGET highcurve_ifma)
        get_target_property(sources highcurve_ifma SOURCES)
        get_target_property(folder highcurve_ifma SOURCE_DIR)
        list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]")
        set(flags -mavx2 -mbmi -mbmi2 -UHC_HAVE_NASM -include "${CMAKE_CURRENT_SOURCE_DIR}/ifma_stand_in.h")
        highcurve_internal_objects(ifma_stand_in SOURCES ${sources} FLAGS ${flags} -O1)
        list(FILTER sources INCLUDE REGEX "/edwards25519_four\\.c$|/p25519_x4\\.c$")
        highcurve_internal_objects(ifma_leaky SOURCES ${sources} FLAGS ${flags} -O1 -DPLANTED_LEAK)
        foreach(objects ifma_stand_in ifma_leaky)
            evidence_program(${objects} memcheck.c $<TARGET_OBJECTS:${objects}>)
            target_include_directories(check-${objects} SYSTEM PRIVATE "${VALGRIND_INCLUDE_DIR}")
            target_compile_definitions(check-${objects} PRIVATE IFMA_STAND_IN)
        endforeach()
        list(POP_BACK valgrind)
        evidence_test(ct.valgrind_ifma COMMAND ${valgrind} $<TARGET_FILE:check-ifma_stand_in> --backend ifma)
        evidence_fault(ct.valgrind_ifma.finds_lookup "an address depends"
            ${valgrind} $<TARGET_FILE:check-ifma_leaky> --backend ifma x25519_public_key)
    endif()
else()
    highcurve_leave_out("the constant-time check ct.valgrind" "Valgrind")
endif()

if(NOT HIGHCURVE_EVIDENCE_ONLY)
    return()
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

# Static, so that the listing includes the C library's memset and memcpy.
if(HIGHCURVE_ARCH STREQUAL x86_64 AND NOT CMAKE_CROSSCOMPILING)
    include(CheckCSourceCompiles)
    set(CMAKE_REQUIRED_LINK_OPTIONS -static)
    set(CMAKE_REQUIRED_QUIET ON)
    check_c_source_compiles("int main(void) { return 0; }" HIGHCURVE_CAN_LINK_STATIC)
    if(HIGHCURVE_CAN_LINK_STATIC)
        evidence_program(step trace.c tracer_step.c recorder.c ../../scheme/bbe251/vpclmul_trap.c)
        target_include_directories(check-step PRIVATE ../..)
        target_link_options(check-step PRIVATE -static)
        evidence_test(ct.step COMMAND check-step --backend vpclmul --count 2 --rounds 2
            bbe251_scalarmult_batch "field_gf251_*_batch")
        evidence_test(ct.step_ifma COMMAND check-step --backend ifma --count 4 --rounds 2
            x25519_shared "x*_public_key" p384_shared p384_public_key_batch)
        foreach(fault branch lookup)
            evidence_fault(ct.step.finds_${fault} "the trace depends" check-step planted_${fault})
        endforeach()
    else()
        highcurve_leave_out("the constant-time check ct.step" "a static C library")
    endif()
endif()
