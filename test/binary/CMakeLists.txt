# BBE251 through its public calls. The cases are shared with test-bbe251-vpclmul below.
add_library(bbe251_cases OBJECT bbe251.cpp)
target_link_libraries(bbe251_cases PRIVATE highcurve_test_support)
highcurve_test(bbe251 SOURCES $<TARGET_OBJECTS:bbe251_cases> VECTORS)
if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME bbe251.large COMMAND test-bbe251 "[large]")
    set_tests_properties(bbe251.large PROPERTIES LABELS slow)
endif()

# The fields and the curve against OpenSSL. No public call reaches the bitsliced field by itself, so
# each bitsliced unit is compiled once more, with a probe.
get_property(backends GLOBAL PROPERTY HIGHCURVE_BACKENDS)
set(probes "")
set(probe_list "")
foreach(folder generic/32 generic/64 x86_64/sse2 x86_64/avx2 arm/neon)
    string(REGEX REPLACE "^(x86_64|arm)/|/" "" backend ${folder})
    if(backend IN_LIST backends)
        get_target_property(flags highcurve_${backend} HIGHCURVE_FLAGS)
        highcurve_internal_objects(gf251_probe_${backend} SOURCES bitsliced_probe.c FLAGS ${flags})
        set_target_properties(gf251_probe_${backend} PROPERTIES EXCLUDE_FROM_ALL ON)
        target_compile_definitions(gf251_probe_${backend} PRIVATE
            PROBE_UNIT="${folder}/bbe251_batch.c" PROBE_SYMBOL=gf251_probe_${backend}
            hc_${backend}_bbe251_batch=gf251_probe_unit_${backend})
        list(APPEND probes $<TARGET_OBJECTS:gf251_probe_${backend}>)
        string(APPEND probe_list "PROBE(${backend})\n")
    endif()
endforeach()
file(CONFIGURE OUTPUT bitsliced_probes.inc CONTENT "${probe_list}")
set(CMAKE_INCLUDE_CURRENT_DIR ON)
highcurve_test(gf251 SOURCES gf251.cpp ${probes} LIBRARIES OpenSSL::Crypto)

# Two ways to test vpclmul on a CPU that has only AVX2 and PCLMULQDQ.
if(vpclmul IN_LIST backends AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
    # Its source, with the one instruction replaced, takes the place of the library's object.
    highcurve_internal_objects(vpclmul_stand_in SOURCES vpclmul_stand_in.c FLAGS -mavx2 -mpclmul)
    add_executable(test-bbe251-vpclmul
        $<TARGET_OBJECTS:bbe251_cases> $<TARGET_OBJECTS:vpclmul_stand_in> vpclmul_assume.c)
    target_link_libraries(test-bbe251-vpclmul PRIVATE highcurve_test_support)
    add_test(NAME bbe251.vpclmul COMMAND test-bbe251-vpclmul "~[vectors]~[.],[large]")
    add_test(NAME bbe251.vpclmul.vectors COMMAND test-bbe251-vpclmul "[vectors]")
    set_tests_properties(bbe251.vpclmul.vectors PROPERTIES LABELS vectors)
    set_tests_properties(bbe251.vpclmul bbe251.vpclmul.vectors PROPERTIES SKIP_RETURN_CODE 77)

    # The object code that ships, with a signal handler that carries the instruction out.
    highcurve_test(vpclmul SOURCES vpclmul.cpp vpclmul_trap.c LABELS slow)
    set_tests_properties(vpclmul PROPERTIES SKIP_RETURN_CODE 77)
endif()

find_package(Python3 3.11 QUIET COMPONENTS Interpreter)
if(Python3_FOUND AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME gf251.circuits WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMAND Python3::Interpreter -B -m unittest discover -s test/binary)
endif()
