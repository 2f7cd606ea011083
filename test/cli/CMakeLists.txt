# The programs, run as a user runs them.

if(NOT TARGET highcurve-cli OR CMAKE_CROSSCOMPILING)
    return()
endif()
find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
find_program(OPENSSL_PROGRAM openssl)
if(NOT Python3_FOUND OR NOT OPENSSL_PROGRAM)
    highcurve_leave_out("the tests of the programs" "python3 and openssl")
    return()
endif()

find_program(QEMU_X86_64 qemu-x86_64)
file(GLOB files CONFIGURE_DEPENDS test_*.py)
if(CMAKE_C_FLAGS MATCHES "-fsanitize")
    # These limit the address space, measure the stack or use QEMU, none of which suits a sanitizer.
    list(FILTER files EXCLUDE REGEX "test_(bench|large_files|older_cpus)")
elseif(NOT HIGHCURVE_ARCH STREQUAL x86_64 OR NOT HIGHCURVE_HAVE_NASM)
    list(FILTER files EXCLUDE REGEX "test_older_cpus")
elseif(NOT QEMU_X86_64)
    highcurve_leave_out("the tests on older CPUs" qemu-x86_64)
    list(FILTER files EXCLUDE REGEX "test_older_cpus")
endif()

foreach(file IN LISTS files)
    string(REGEX REPLACE ".*/test_(.*)\\.py" "cli.\\1" name "${file}")
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest "${file}"
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "HIGHCURVE_BIN=$<TARGET_FILE_DIR:highcurve-cli>")
    if(name MATCHES "vectors$")
        set_tests_properties(${name} PROPERTIES LABELS vectors SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
    endif()
endforeach()
