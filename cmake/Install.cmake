# What `cmake --install` puts where, and the files by which other builds find it. Both the CMake
# package and the pkg-config file use relative paths, so an installed tree can be moved.

option(HIGHCURVE_INSTALL "Generate the rules that install highcurve" ${PROJECT_IS_TOP_LEVEL})
if(NOT HIGHCURVE_INSTALL)
    return()
endif()

install(TARGETS highcurve highcurve_static EXPORT highcurve
    RUNTIME COMPONENT runtime
    LIBRARY COMPONENT runtime NAMELINK_COMPONENT development
    ARCHIVE COMPONENT development)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT development)
install(FILES LICENSE TYPE DOC COMPONENT runtime)

foreach(program highcurve-cli highcurve-bench)
    if(TARGET ${program})
        install(TARGETS ${program} RUNTIME COMPONENT programs)
    endif()
endforeach()

# The library has no dependencies, so the exported targets are the whole package.
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/highcurve")
install(EXPORT highcurve NAMESPACE highcurve:: FILE highcurveConfig.cmake
    DESTINATION "${package_folder}" COMPONENT development)
write_basic_package_version_file(highcurveConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/highcurveConfigVersion.cmake"
    DESTINATION "${package_folder}" COMPONENT development)

file(RELATIVE_PATH pkgconfig_to_include
    "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/highcurve.pc.in highcurve.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/highcurve.pc"
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT development)
