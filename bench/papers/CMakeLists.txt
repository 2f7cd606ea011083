# The papers' kernels that do not ship, as highcurve_papers, and the suite `highcurve-bench --papers`.

set(probes "")
set(methods p521_schoolbook32 p521_technique1 p521_technique2 p521_technique3)
foreach(field IN LISTS methods)
    list(APPEND probes generic32 fields/${field}.h)
endforeach()
if(HIGHCURVE_TARGET_INT128)
    set(wide p521_schoolbook p521_granger_scott p521_hybrid p521_mixed p521_recursive)
    list(PREPEND methods ${wide})
    foreach(field IN LISTS wide ITEMS p221_schoolbook p221_granger_scott p25519_granger_scott)
        list(APPEND probes generic64 fields/${field}.h)
    endforeach()
endif()
highcurve_field_probes(highcurve_papers hc_paper_probes ${probes})

function(highcurve_paper_objects target)
    highcurve_internal_objects(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    target_include_directories(${target} PRIVATE . "${PROJECT_SOURCE_DIR}/test")
    target_sources(highcurve_papers PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

highcurve_paper_objects(paper_extras SOURCES convolution.c inversion.c)

set(declarations "")
set(rows "")
foreach(method IN LISTS methods)
    set(p521 hc_paper_${method}_p521)
    set(e521 hc_paper_${method}_e521)
    # Each takes one operation from a unit's body, and leaves the others unused.
    highcurve_paper_objects(paper_${method} SOURCES window_p521.c window_e521.c FLAGS -Wno-unused-function)
    target_compile_definitions(paper_${method} PRIVATE
        METHOD_HEADER="fields/${method}.h" METHOD_P521=${p521} METHOD_E521=${e521})
    string(APPEND declarations "window ${p521}, ${e521};\n")
    string(APPEND rows "    {\"${method}\", ${p521}, ${e521}},\n")
endforeach()
configure_file(methods.c.in methods.c @ONLY)
target_sources(highcurve_papers PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/methods.c")
target_include_directories(highcurve_papers PUBLIC .)

if(HIGHCURVE_TARGET_INT128)
    # The library has no square root modulo 2^221 - 3, so those probes' go unused and untested.
    foreach(field p221_schoolbook p221_granger_scott)
        target_compile_options(hc_paper_probes_generic64_${field} PRIVATE
            -Wno-unused-variable -Wno-unused-parameter)
    endforeach()
endif()

target_sources(highcurve-bench PRIVATE suite.cpp)
target_link_libraries(highcurve-bench PRIVATE highcurve_papers)
if(HIGHCURVE_BENCH_PEERS AND TARGET GMP::gmp)
    target_sources(highcurve-bench PRIVATE gmp.cpp)
    target_link_libraries(highcurve-bench PRIVATE GMP::gmp)
endif()
if(HIGHCURVE_BENCH_PEERS AND TARGET OpenSSL::Crypto)
    target_sources(highcurve-bench PRIVATE openssl.cpp)
endif()
