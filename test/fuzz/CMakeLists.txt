# The fuzz targets, which the preset `fuzz` builds, and the iterated vectors. See docs/assurance.md.

if(NOT TARGET catalogue)
    return()
endif()

add_executable(check-iterate iterate.c)
evidence_settings(check-iterate)
target_link_libraries(check-iterate PRIVATE highcurve_static)
add_dependencies(evidence check-iterate)
if(EVIDENCE_AS_SHIPPED AND NOT CMAKE_CROSSCOMPILING)
    evidence_test(fuzz.iterate COMMAND check-iterate thousand)
endif()

if(CMAKE_CROSSCOMPILING) # fuzzing under an emulator is too slow to find anything
    return()
elseif(NOT TARGET OpenSSL::Crypto)
    highcurve_leave_out("the fuzz targets" "OpenSSL 3")
    return()
endif()

# Every build compiles the targets, so that they cannot rot.
function(fuzz_objects name)
    add_library(fuzz_${name} OBJECT ${ARGN})
    evidence_settings(fuzz_${name})
    target_link_libraries(fuzz_${name} PUBLIC catalogue highcurve_static OpenSSL::Crypto)
endfunction()

fuzz_objects(common fuzz.c oracle.c)
fuzz_objects(planted planted.c)

# fuzz_target(NAME RUNS MESSAGE): RUNS is the length of the short run, and the target must fail
# with MESSAGE when it is linked with planted.c.
function(fuzz_target name runs message)
    fuzz_objects(${name} ${name}.c)
    if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize-coverage")
        return()
    endif()
    foreach(program fuzz-${name} fuzz-${name}-planted)
        add_executable(${program} $<TARGET_OBJECTS:fuzz_common>)
        target_link_libraries(${program} PRIVATE fuzz_${name})
        target_link_options(${program} PRIVATE -fsanitize=fuzzer)
    endforeach()
    target_sources(fuzz-${name}-planted PRIVATE $<TARGET_OBJECTS:fuzz_planted>)
    target_link_options(fuzz-${name}-planted PRIVATE
        LINKER:--wrap=highcurve_x25519_shared,--wrap=highcurve_p521_signature_from_der
        LINKER:--wrap=highcurve_p521_verify_digest,--wrap=highcurve_field_p448_encode)
    # libFuzzer would otherwise fail with 77, which here means "skipped".
    set(options -seed=1 -max_len=512 -len_control=0 -error_exitcode=1 -print_funcs=0)
    evidence_test(fuzz.${name} COMMAND fuzz-${name} ${options} -runs=${runs})
    evidence_fault(fuzz.${name}.finds_fault "${message}"
        fuzz-${name}-planted ${options} -runs=200000 -exact_artifact_path=${name}.planted)
endfunction()

fuzz_target(backends 1000 "expected sample_")
fuzz_target(agreement 500 "on generic32, expected")
fuzz_target(signatures 600 "expected highcurve_p521_verify_digest")
fuzz_target(decoders 8000 "heap-buffer-overflow")
fuzz_target(arithmetic 2000 "expected memcmp(ours, theirs")
