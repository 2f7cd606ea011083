highcurve_test(scheme VECTORS SOURCES entropy.cpp signatures.cpp groups.cpp vectors.cpp)
highcurve_test(scheme-oracles SOURCES arithmetic.cpp curves.cpp openssl.cpp
    LIBRARIES OpenSSL::Crypto GMP::gmp)
highcurve_test(scheme-libdecaf SOURCES libdecaf.cpp LIBRARIES Decaf::decaf)
