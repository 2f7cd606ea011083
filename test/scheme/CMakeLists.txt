highcurve_test(scheme VECTORS SOURCES entropy.cpp signatures.cpp groups.cpp vectors.cpp)
highcurve_test(scheme-oracles SOURCES arithmetic.cpp curves.cpp openssl.cpp
    LIBRARIES OpenSSL::Crypto GMP::gmp)

find_path(DECAF_INCLUDE_DIR decaf/point_448.h PATH_SUFFIXES decaf)
find_library(DECAF_LIBRARY decaf)
if(DECAF_INCLUDE_DIR AND DECAF_LIBRARY)
    add_library(libdecaf_oracle INTERFACE)
    target_include_directories(libdecaf_oracle SYSTEM INTERFACE "${DECAF_INCLUDE_DIR}")
    target_link_libraries(libdecaf_oracle INTERFACE "${DECAF_LIBRARY}")
endif()
highcurve_test(scheme-libdecaf SOURCES libdecaf.cpp LIBRARIES libdecaf_oracle)
