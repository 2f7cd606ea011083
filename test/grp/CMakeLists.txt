if(NOT TARGET GMP::gmp)
    highcurve_leave_out("the test grp" GMP)
    return()
endif()

add_library(grp_cases OBJECT grp.cpp)
target_link_libraries(grp_cases PUBLIC highcurve_test_support GMP::gmp)
highcurve_test(grp LIBRARIES grp_cases VECTORS)

# The same cases over the two-word arithmetic of 32-bit targets, linked ahead of the library's.
if(HIGHCURVE_TARGET_INT128)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/grp/*.c")
    highcurve_internal_objects(grp_narrow SOURCES ${sources} FLAGS -O1 -U__SIZEOF_INT128__)
    highcurve_test(grp-narrow LIBRARIES grp_cases grp_narrow)
endif()
