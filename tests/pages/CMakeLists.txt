add_library(test-checkout OBJECT sample_checkout.cpp)
target_link_libraries(test-checkout PUBLIC test-support)
target_compile_options(test-checkout PRIVATE -O0)
foreach(suite IN ITEMS weave_test binding_test translation_test browser_test)
  target_link_libraries(${suite} PRIVATE test-checkout)
  add_dependencies(${suite} weave)
endforeach()

target_sources(browser_test PRIVATE browser.cpp inspection.cpp)
target_link_libraries(browser_test PRIVATE exercise-catalogue)

target_compile_definitions(rebuild_test PRIVATE REGRESS_NINJA="${CMAKE_MAKE_PROGRAM}")

# Before CMake 3.28 a test's properties can be set only from the folder that added it.
cmake_language(DEFER DIRECTORY .. CALL
               set_tests_properties pages/browser PROPERTIES LABELS browser)
