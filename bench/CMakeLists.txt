if(NOT TARGET highcurve_programs)
    return()
endif()

option(HIGHCURVE_BENCH_STATIC "Link highcurve-bench statically, to copy to a board" OFF)
include(CMakeDependentOption)
cmake_dependent_option(HIGHCURVE_BENCH_PEERS "Link highcurve-bench to the other libraries that are found"
                       ON "NOT HIGHCURVE_BENCH_STATIC" OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cpp operations/*.cpp suites/*.cpp)
add_executable(highcurve-bench ${sources})
target_include_directories(highcurve-bench PRIVATE .)
target_link_libraries(highcurve-bench PRIVATE
    highcurve_programs highcurve_kernels nlohmann_json::nlohmann_json Threads::Threads)
# The timed loops are tight already at -O1, which compiles in half the time of -O3. The chain of
# additions must be optimised in every kind of build.
target_compile_options(highcurve-bench PRIVATE -O1)
set_source_files_properties(json.cpp PROPERTIES COMPILE_OPTIONS -O0)
set_source_files_properties(counter.cpp PROPERTIES COMPILE_OPTIONS -O2)

if(HIGHCURVE_BENCH_STATIC)
    target_link_options(highcurve-bench PRIVATE -static)
else()
    # Lazy binding would add the dynamic linker's stack to that of a first call.
    target_link_options(highcurve-bench PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-z,now>)
endif()

if(HIGHCURVE_BENCH_PEERS)
    add_subdirectory(peers)
endif()
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/papers/CMakeLists.txt")
    add_subdirectory(papers)
endif()
