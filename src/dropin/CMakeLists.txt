# The OpenSSL provider and the replacements for nettle and libdecaf. Each holds its own copy of the
# library and exports none of it, so that it works from any folder and beside any libhighcurve.

if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    highcurve_leave_out("the drop-ins" Linux)
    return()
endif()

# highcurve_dropin(TARGET KIND FOLDER NAME) builds the sources in FOLDER. NAME begins its trace lines.
function(highcurve_dropin target kind folder name)
    set(root "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    file(GLOB sources CONFIGURE_DEPENDS "${root}/${folder}/*.c")
    add_library(${target} ${kind} ${sources} "${root}/common/trace.c")
    target_include_directories(${target} PRIVATE "${root}")
    target_compile_definitions(${target} PRIVATE _GNU_SOURCE HC_DROPIN_NAME="${name}")
    target_link_libraries(${target} PRIVATE highcurve_static highcurve_warnings)
    target_link_options(${target} PRIVATE
        "LINKER:--version-script=${root}/${folder}/exports.map" LINKER:-z,now,-z,nodelete)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 LINK_DEPENDS "${root}/${folder}/exports.map")
endfunction()

# highcurve_provider(TARGET FOLDER) builds FOLDER/highcurve.so.
function(highcurve_provider target folder)
    highcurve_dropin(${target} MODULE provider openssl)
    target_link_libraries(${target} PRIVATE OpenSSL::Crypto)
    set_target_properties(${target} PROPERTIES
        PREFIX "" OUTPUT_NAME highcurve LIBRARY_OUTPUT_DIRECTORY "${folder}")
endfunction()

if(TARGET OpenSSL::Crypto)
    highcurve_provider(highcurve-provider "${PROJECT_BINARY_DIR}/lib/ossl-modules")
else()
    highcurve_leave_out("the OpenSSL provider" "OpenSSL 3")
endif()

# highcurve_replacement(NAME HEADERS) builds libhighcurve-NAME against the original's headers.
function(highcurve_replacement name headers)
    set(target highcurve-${name})
    highcurve_dropin(${target} SHARED ${name} ${name})
    target_sources(${target} PRIVATE common/original.c)
    target_include_directories(${target} SYSTEM PRIVATE ${headers})
    target_link_libraries(${target} PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
    target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions)
    set_target_properties(${target} PROPERTIES
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endfunction()

if(TARGET Nettle::hogweed AND TARGET GMP::gmp)
    highcurve_replacement(nettle "${HOGWEED_INCLUDE_DIR};${GMP_INCLUDE_DIR}")
else()
    highcurve_leave_out(libhighcurve-nettle "nettle 3.6 and GMP")
endif()

if(TARGET Decaf::decaf)
    highcurve_replacement(decaf "${DECAF_INCLUDE_DIR}")
else()
    highcurve_leave_out(libhighcurve-decaf libdecaf)
endif()
