# What the programs and tests share. The library itself needs none of it.

find_package(Threads)

# highcurve_find_library(TARGET HEADER LIBRARY [SUFFIX]) defines TARGET if both are found.
# SUFFIX is a folder that may hold the header's path.
function(highcurve_find_library target header library)
    string(TOUPPER ${library} prefix)
    find_library(${prefix}_LIBRARY ${library})
    find_path(${prefix}_INCLUDE_DIR ${header} PATH_SUFFIXES ${ARGN})
    if(${prefix}_INCLUDE_DIR AND ${prefix}_LIBRARY AND NOT TARGET ${target})
        add_library(${target} UNKNOWN IMPORTED)
        set_target_properties(${target} PROPERTIES
            IMPORTED_LOCATION "${${prefix}_LIBRARY}"
            INTERFACE_INCLUDE_DIRECTORIES "${${prefix}_INCLUDE_DIR}")
    endif()
endfunction()

# highcurve_find_headers(TARGET HEADER) defines TARGET for a library that is headers alone.
# A cross build may take them from the host. It sees them through a link to their own folder, since
# the host's /usr/include would hide the target's libc.
function(highcurve_find_headers target header)
    get_filename_component(folder ${header} DIRECTORY)
    find_path(${folder}_INCLUDE_DIR ${header} PATHS /usr/include /usr/local/include
              CMAKE_FIND_ROOT_PATH_BOTH)
    set(found "${${folder}_INCLUDE_DIR}")
    if(NOT found OR TARGET ${target})
        return()
    endif()
    if(CMAKE_CROSSCOMPILING)
        set(links "${PROJECT_BINARY_DIR}/host-headers")
        file(MAKE_DIRECTORY "${links}")
        file(CREATE_LINK "${found}/${folder}" "${links}/${folder}" SYMBOLIC)
        set(found "${links}")
    endif()
    add_library(${target} INTERFACE IMPORTED)
    set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${found}")
endfunction()

highcurve_find_headers(CLI11::CLI11 CLI/CLI.hpp)
highcurve_find_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp)
if(TARGET nlohmann_json::nlohmann_json)
    set(nlohmann_json_FOUND ON)
endif()

find_package(OpenSSL 3 QUIET COMPONENTS Crypto)
highcurve_find_library(GMP::gmp gmp.h gmp)
highcurve_find_library(Decaf::decaf decaf/ed448.h decaf decaf)
highcurve_find_library(Nettle::nettle nettle/version.h nettle)
highcurve_find_library(Nettle::hogweed nettle/curve448.h hogweed)
highcurve_find_library(Sodium::sodium sodium.h sodium)
