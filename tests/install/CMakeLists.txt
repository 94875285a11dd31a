# Never built: it gives clang-tidy and editors the compile command of this file.
add_library(install-sources OBJECT EXCLUDE_FROM_ALL release_check.cpp)
target_link_libraries(install-sources PRIVATE regress)

if(NOT REGRESS_INSTALL)
  return()
endif()

get_property(programs GLOBAL PROPERTY REGRESS_PROGRAMS)
set(environment "REGRESS_SOURCE_DIR=${PROJECT_SOURCE_DIR}" "REGRESS_BUILD_DIR=${PROJECT_BINARY_DIR}"
                "CXX=${CMAKE_CXX_COMPILER}")
foreach(name IN ITEMS conda_on_path dependencies fetch_content moved_prefix packages)
  add_test(NAME install/${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" ${programs})
  set_tests_properties(install/${name} PROPERTIES LABELS build ENVIRONMENT "${environment}")
endforeach()
# Installing brings the build up to date, which two must not do at once.
set_tests_properties(install/moved_prefix install/packages PROPERTIES RESOURCE_LOCK build-folder)
# A first run has no times to go by, and would leave this long test to the end, on one core.
set_tests_properties(install/packages PROPERTIES COST 60)

# These two look for Debian's licence notices, and one makes a .deb.
find_program(DPKG_PROGRAM dpkg)
if(NOT DPKG_PROGRAM)
  set_tests_properties(install/moved_prefix install/packages PROPERTIES DISABLED ON)
endif()
