target_sources(highcurve-cli PRIVATE "${CMAKE_CURRENT_LIST_DIR}/../grp/primes.cpp")
target_link_libraries(highcurve-cli PRIVATE Threads::Threads)
