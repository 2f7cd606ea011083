highcurve_test(dispatch SOURCES dispatch.cpp)

# The environment is read once, so each setting needs a process of its own.
function(highcurve_environment_test name value)
    add_test(NAME dispatch.${name} COMMAND test-dispatch "[${name}]")
    set_tests_properties(dispatch.${name} PROPERTIES ENVIRONMENT HIGHCURVE_BACKEND=${value})
endfunction()
highcurve_environment_test(good-environment generic32)
highcurve_environment_test(bad-environment no-such-backend)
