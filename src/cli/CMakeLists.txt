# The command, and what it shares with the benchmark.

if(NOT TARGET CLI11::CLI11 OR NOT TARGET nlohmann_json::nlohmann_json OR NOT UNIX)
    highcurve_leave_out("the command and the benchmark" "CLI11, nlohmann/json and a POSIX system")
    return()
endif()

add_library(highcurve_programs STATIC EXCLUDE_FROM_ALL
    common/bytes.cpp common/command_line.cpp common/curves.cpp common/files.cpp
    common/known_answers.cpp common/progress.cpp)
target_include_directories(highcurve_programs PUBLIC .)
target_compile_definitions(highcurve_programs PUBLIC _FILE_OFFSET_BITS=64)
# gcc notes an old change of ARM's calling convention at every use of std::vector.
target_compile_options(highcurve_programs PUBLIC $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-psabi>)
target_link_libraries(highcurve_programs PUBLIC highcurve_static highcurve_warnings PRIVATE CLI11::CLI11)
# No time is spent in these, and optimising CLI11 or nlohmann/json triples the time to compile them.
set_source_files_properties(common/command_line.cpp commands/cpu.cpp PROPERTIES COMPILE_OPTIONS -O0)

if(NOT TARGET OpenSSL::Crypto)
    highcurve_leave_out("the command" "OpenSSL 3")
    return()
endif()

# A subcommand is a file in commands/, with a .cmake file beside it if it needs more.
file(GLOB sources CONFIGURE_DEPENDS commands/*.cpp keys/*.cpp)
add_executable(highcurve-cli main.cpp ${sources})
set_target_properties(highcurve-cli PROPERTIES OUTPUT_NAME highcurve)
target_link_libraries(highcurve-cli PRIVATE
    highcurve_programs nlohmann_json::nlohmann_json OpenSSL::Crypto)

file(GLOB extensions CONFIGURE_DEPENDS commands/*.cmake)
foreach(extension IN LISTS extensions)
    include("${extension}")
endforeach()
