# Decides which of the builder's flags reach the library. Constant time is checked for some ways of
# compiling only, and a call erases a fixed amount of stack, so each flag is of one of four kinds:
#
#   dropped         it would void either, or break the build
#   instrumenting   it does too, but is what the build is for; the summary says so
#   checked         it leaves the code alone, or `scripts/assure settings` runs the checks under it
#   any other       the library is compiled with HC_LARGE_FRAMES, and erases more
#
# docs/building.md has the same in the user's terms.

# Sets VARIABLE to a regular expression for any of the flags, in which * stands for any text.
# Generator expressions use it too, so it holds no comma.
function(highcurve_flag_kind variable)
    list(JOIN ARGN "|" choices)
    string(REPLACE "*" "[^ ]*" choices "${choices}")
    set(${variable} "(^|[ :])(${choices})( |$)" PARENT_SCOPE)
endfunction()

set(HIGHCURVE_DROPPED
    # Link-time optimisation would inline across the bracket that erases, and see through barriers.
    -flto* -ffat-lto-objects -fwhole-program* -fsanitize=cfi*
    # Hooks and second stacks put secrets out of the erasure's reach, and so does lazy binding.
    -p -pg -finstrument-function* -fxray-instrument -fsplit-stack -fsanitize=safe-stack -fplt
    # Checks of overflow branch on values, and so may code that a profile has shaped.
    -ftrapv -fprofile-generate* -fcs-profile-generate* -fprofile-*use* -fauto-profile*
    # These also change the floating-point mode of a process that loads the shared library.
    -Ofast -ffast-math
    # Another dialect, or errors for warnings that the project does not ask for.
    -masm=intel -ansi -fvisibility=default -pedantic-errors -Werror -Werror=[^f]* -Werror=f[^o]*)
if(HIGHCURVE_ARCH STREQUAL x86_64)
    # Each backend has its own instruction sets, and only their registers are erased.
    list(APPEND HIGHCURVE_DROPPED -march=* -mavx* -mapx* -msse[34]* -mssse3 -mbmi* -mfma*)
endif()

highcurve_flag_kind(HIGHCURVE_INSTRUMENTING
    -fsanitize=* -fsanitize-coverage=* --?coverage -fprofile-arcs -fprofile-instr-generate*)

highcurve_flag_kind(HIGHCURVE_SHAPING -[fmOX]* --param* --?coverage)
highcurve_flag_kind(HIGHCURVE_CHECKED
    -O[23] -fPI[CE] -fpi[ce] -fno-plt -ffunction-sections -fdata-sections -fvisibility=hidden
    -f*-prefix-map=* -f*diagnostics* -feliminate-unused-debug-types -f*unwind-tables -fexceptions
    -fstack-protector-strong -fstack-clash-protection -fcf-protection -mbranch-protection=*
    -fno-omit-frame-pointer -mno-omit-leaf-frame-pointer
    -m64 -mtune=generic -march=armv8-a -march=armv7-a -mfpu=vfpv3-d16 -mfloat-abi=hard -mthumb
    -mmacosx-version-min=*)

# Flags come in these variables, and in the options that a parent project's targets inherit.
set(HIGHCURVE_FLAG_VARIABLES CMAKE_C_COMPILER_ARG1 CMAKE_C_FLAGS)
foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "CMAKE_C_FLAGS_${configuration}" variable)
    list(APPEND HIGHCURVE_FLAG_VARIABLES ${variable})
endforeach()
get_directory_property(HIGHCURVE_PARENT_OPTIONS COMPILE_OPTIONS)

# Sets VARIABLE to the flags that are known before generator expressions are evaluated.
function(highcurve_plain_flags variable)
    string(GENEX_STRIP "${HIGHCURVE_PARENT_OPTIONS}" flags)
    foreach(name IN LISTS HIGHCURVE_FLAG_VARIABLES)
        string(REGEX MATCHALL "[^ \t]+" words "${${name}}")
        list(APPEND flags ${words})
    endforeach()
    set(${variable} "${flags}" PARENT_SCOPE)
endfunction()

# Takes the dropped flags out of the variables, for this project's C alone, and sets:
#   HIGHCURVE_INSTRUMENTED   the options that make this a build for testing, if any
#   HIGHCURVE_DROPPED        the regular expression for what was dropped
function(highcurve_vet_variables)
    highcurve_plain_flags(given)
    highcurve_flag_kind(dropped ${HIGHCURVE_DROPPED})
    set(instrumented ${given})
    list(FILTER instrumented INCLUDE REGEX "${HIGHCURVE_INSTRUMENTING}")
    list(FILTER instrumented EXCLUDE REGEX "${dropped}")
    if(HIGHCURVE_CHECK)
        list(APPEND instrumented HIGHCURVE_CHECK)
    endif()

    # A build for testing keeps its level. Any other starts from -O2, which a checked level overrides.
    if(NOT instrumented)
        highcurve_flag_kind(dropped ${HIGHCURVE_DROPPED} -O[0gz])
    endif()
    list(FILTER given INCLUDE REGEX "${dropped}")
    list(REMOVE_DUPLICATES given)
    foreach(name IN LISTS HIGHCURVE_FLAG_VARIABLES)
        string(REPLACE "\t" " " flags "${${name}}")
        while(flags MATCHES "${dropped}")
            string(REGEX REPLACE "${dropped}" " " flags "${flags}")
        endwhile()
        string(REGEX MATCHALL "[^ ]+" unchecked "${flags}")
        list(FILTER unchecked INCLUDE REGEX "${HIGHCURVE_SHAPING}")
        list(FILTER unchecked EXCLUDE REGEX "${HIGHCURVE_CHECKED}")
        if(unchecked)
            string(APPEND flags " -DHC_LARGE_FRAMES")
        endif()
        if(name STREQUAL "CMAKE_C_FLAGS" AND NOT instrumented)
            string(PREPEND flags "-O2 ")
        endif()
        set(${name} "${flags}" PARENT_SCOPE)
    endforeach()

    if(given)
        list(JOIN given " " given)
        message(STATUS "highcurve: the library is compiled without ${given}")
    endif()
    if(instrumented)
        list(REMOVE_DUPLICATES instrumented)
        list(JOIN instrumented " " instrumented)
        message(STATUS "highcurve: with ${instrumented}, this build is for testing only: "
                       "it is not constant-time, and may leave secrets in memory")
    endif()
    set(HIGHCURVE_INSTRUMENTED "${instrumented}" PARENT_SCOPE)
    set(HIGHCURVE_DROPPED "${dropped}" PARENT_SCOPE)
endfunction()

highcurve_vet_variables()

# Flags that a parent gave to add_definitions() cannot be read, only removed by name.
remove_definitions(-flto -flto=auto -flto=full -flto=thin -p -pg -finstrument-functions -ftrapv
                   -Ofast -ffast-math -march=native -Werror -O1 -Os)
if(NOT HIGHCURVE_INSTRUMENTED)
    remove_definitions(-O0 -Og -Oz)
endif()

# The parent's options may depend on the configuration, or come by link_libraries(). This target
# inherits them all, and is never built.
add_library(highcurve_inherited OBJECT EXCLUDE_FROM_ALL src/base/wipe.c)
set_target_properties(highcurve_inherited PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# highcurve_vet_options(TARGET) replaces the options that a target inherits by those that are kept.
function(highcurve_vet_options target)
    set(inherited "$<TARGET_PROPERTY:highcurve_inherited,COMPILE_OPTIONS>")
    set(kept "$<FILTER:${inherited},EXCLUDE,${HIGHCURVE_DROPPED}>")
    set(unchecked "$<FILTER:$<FILTER:${kept},INCLUDE,${HIGHCURVE_SHAPING}>,EXCLUDE,${HIGHCURVE_CHECKED}>")
    set_target_properties(${target} PROPERTIES COMPILE_OPTIONS "${kept}" LINK_LIBRARIES "")
    if(HIGHCURVE_CHECK)
        target_compile_definitions(${target} PRIVATE HC_LARGE_FRAMES)
    else()
        target_compile_definitions(${target} PRIVATE "$<$<BOOL:${unchecked}>:HC_LARGE_FRAMES>")
    endif()
endfunction()

# Settings that CMake turns into flags. A unit's static names hold within that unit alone.
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "${configuration}" configuration)
    set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_${configuration} OFF)
endforeach()

# The library's own flags, which come last. The sections let a linker drop what is not called.
set(HIGHCURVE_OWN_FLAGS "-std=c11 -fno-lto -ffunction-sections -fdata-sections")
highcurve_plain_flags(flags)
if(NOT WIN32 AND NOT CYGWIN AND NOT APPLE)
    string(APPEND HIGHCURVE_OWN_FLAGS " -fPIC -fno-plt")
    # gcc refuses to combine the marks for Intel's CET with retpolines.
    if(HIGHCURVE_ARCH STREQUAL x86_64 AND NOT flags MATCHES "-m(indirect-branch|function-return)=thunk")
        string(APPEND HIGHCURVE_OWN_FLAGS " -fcf-protection")
    endif()
endif()
# Without this pass, which -O1 lacks, gcc rounds the size of a variable array by a division.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND "${flags};${HIGHCURVE_PARENT_OPTIONS}" MATCHES "-O1?([;>]|$)")
    string(APPEND HIGHCURVE_OWN_FLAGS " -fgcse")
endif()
# No macro tells that the program keeps this register, as for a shadow call stack.
if("${flags};${HIGHCURVE_PARENT_OPTIONS}" MATCHES "-ffixed-x18")
    string(APPEND HIGHCURVE_OWN_FLAGS " -DHC_X18_RESERVED")
endif()
