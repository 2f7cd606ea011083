# `cmake --build . --target dropin-tests` builds what `ctest -L dropin` needs.

add_custom_target(dropin-tests)

# Has the drop-ins in a Catch2 test trace their work, and names the provider that it should load.
function(dropin_test_environment name module)
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
        "HIGHCURVE_TRACE=${CMAKE_CURRENT_BINARY_DIR}/${name}.trace;HIGHCURVE_MODULE=${module}")
endfunction()

if(TARGET highcurve-nettle AND TARGET highcurve-decaf)
    highcurve_test(dropin-replacements SOURCES replacements.cpp LABELS dropin
        LIBRARIES highcurve-nettle highcurve-decaf Nettle::hogweed Decaf::decaf GMP::gmp)
    target_link_libraries(test-dropin-replacements PRIVATE Nettle::nettle ${CMAKE_DL_LIBS})
    target_compile_definitions(test-dropin-replacements PRIVATE
        HOGWEED_FILE="${HOGWEED_LIBRARY}" DECAF_FILE="${DECAF_LIBRARY}")
    dropin_test_environment(dropin-replacements "")
    add_dependencies(dropin-tests test-dropin-replacements)
endif()

if(NOT TARGET highcurve-provider)
    return()
endif()

add_library(dropin_provider_cases OBJECT openssl.cpp provider_keys.cpp provider_signatures.cpp)
target_link_libraries(dropin_provider_cases PUBLIC highcurve_test_support OpenSSL::Crypto Threads::Threads)
highcurve_test(dropin-provider LIBRARIES dropin_provider_cases LABELS dropin)
dropin_test_environment(dropin-provider $<TARGET_FILE:highcurve-provider>)
add_dependencies(test-dropin-provider highcurve-provider)
add_dependencies(dropin-tests test-dropin-provider)

# The same cases again, with the provider's own files under AddressSanitizer.
set(CMAKE_REQUIRED_QUIET ON)
set(CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=address)
check_c_source_compiles("int main(void) { return 0; }" HIGHCURVE_HAVE_ASAN)
if(HIGHCURVE_HAVE_ASAN AND NOT CMAKE_CROSSCOMPILING)
    highcurve_provider(highcurve-provider-asan "${CMAKE_CURRENT_BINARY_DIR}/asan")
    target_compile_options(highcurve-provider-asan PRIVATE -fsanitize=address -O1 -g)
    highcurve_test(dropin-provider-asan LIBRARIES dropin_provider_cases LABELS dropin)
    target_link_options(test-dropin-provider-asan PRIVATE -fsanitize=address)
    add_test(NAME dropin-provider-asan.finds-leaks COMMAND test-dropin-provider-asan [leak])
    set_tests_properties(dropin-provider-asan.finds-leaks PROPERTIES
        LABELS dropin PASS_REGULAR_EXPRESSION "in gen_init .*keymgmt.c")
    dropin_test_environment(dropin-provider-asan $<TARGET_FILE:highcurve-provider-asan>)
    dropin_test_environment(dropin-provider-asan.finds-leaks $<TARGET_FILE:highcurve-provider-asan>)
    set_property(TEST dropin-provider-asan.finds-leaks APPEND PROPERTY
        ENVIRONMENT ASAN_OPTIONS=fast_unwind_on_malloc=0)
    add_dependencies(test-dropin-provider-asan highcurve-provider-asan)
    add_dependencies(dropin-tests test-dropin-provider-asan)
else()
    highcurve_leave_out("the provider's leak test" AddressSanitizer)
endif()

if(NOT CMAKE_CROSSCOMPILING)
    include(programs.cmake)
endif()
