file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test-support OBJECT ${support})
target_include_directories(test-support PUBLIC .)
target_compile_options(test-support PRIVATE -O0) # At -O2, g++ 12 warns inside Boost.Function.
target_link_libraries(test-support PUBLIC regress Boost::unit_test_framework)
target_compile_definitions(test-support PRIVATE
  REGRESS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" REGRESS_BUILD_DIR="${PROJECT_BINARY_DIR}")
if(Boost_VERSION VERSION_GREATER_EQUAL 1.84) # Boost.Test 1.91's own macros set this warning off.
  target_compile_options(test-support PUBLIC -Wno-conversion)
endif()
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  target_compile_definitions(test-support PUBLIC REGRESS_SANITIZED)
endif()

# The headers that would otherwise take most of each suite's time to compile.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_library(test-headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp")
target_link_libraries(test-headers PRIVATE test-support)
target_compile_options(test-headers PRIVATE -O0)
target_precompile_headers(test-headers PRIVATE <regress/learning/algebra.hpp>
                          <boost/test/unit_test.hpp> <fmt/format.h> <filesystem>)

# Each FOLDER/NAME_test.cpp is a Boost.Test program, NAME_test, and a CTest test, FOLDER/NAME.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM target)
  string(REPLACE "_test.cpp" "" name "${suite}")
  add_executable(${target} "${suite}")
  target_link_libraries(${target} PRIVATE test-support)
  target_compile_options(${target} PRIVATE -O0) # The suites compile for longer than they run.
  target_precompile_headers(${target} REUSE_FROM test-headers)
  set_target_properties(${target} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_test(NAME "${name}" COMMAND ${target} --log_level=message)
endforeach()

# A folder whose suites need more than this says so in its own CMakeLists.txt.
file(GLOB extras CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(extra IN LISTS extras)
  cmake_path(GET extra PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

# CTest hides what passing suites print, so this shows in its summary that cases were skipped.
# A folder that is named but is not there is a mistake, and fails.
foreach(part IN ITEMS pokemon.csv nist tables)
  add_test(NAME cases-that-need-${part} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND sh -c [[
    [ -n "$REGRESS_OUTSIDE_DATA" ] || exit 77
    cd "$REGRESS_OUTSIDE_DATA" && { ls "$0" || exit 77; }]] ${part})
  set_tests_properties(cases-that-need-${part} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
