# This suite links the learning layer and nothing else of the library. LAPACK is its oracle.
set_target_properties(solver_test PROPERTIES LINK_LIBRARIES "" DISABLE_PRECOMPILE_HEADERS ON)
target_sources(solver_test PRIVATE ../support/main.cpp)
target_link_libraries(solver_test PRIVATE regress-learning Boost::unit_test_framework
                      "${LAPACKE_LIBRARY}")
