cmake_minimum_required(VERSION 3.25)
project(regress VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "Regression, Evolved: a book whose chapters are programs")

option(REGRESS_BOOK "Build the chapters, pages and tests besides the library"
       ${PROJECT_IS_TOP_LEVEL})
option(REGRESS_INSTALL "Add the rules that install what is built" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 17) # uBLAS 1.74 does not compile as C++20.
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# NDEBUG would turn a uBLAS size mismatch into a silent wrong answer, so no build type gets it.
add_compile_options($<$<CONFIG:>:-O2> -UNDEBUG)
# For code that leaves its loops to others. It compiles in half the time, as quickly as at -O0.
set(REGRESS_OPTIMISE_LIGHTLY $<$<CONFIG:>:-Og>)
set(REGRESS_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                     -Wold-style-cast)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # It suspects every look-up by a name, such as species_named("Eevee"). ASan finds the real ones.
  list(APPEND REGRESS_WARNINGS -Wno-dangling-reference)
endif()
add_compile_options(${REGRESS_WARNINGS})
# g++ spends about a tenth of its time collecting garbage, unless it may keep up to 1 GB of it.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)

# Compiles each folder of a target as one unit. Reading the same headers again for every small
# file would take most of the build's time.
option(REGRESS_UNITY "Compile the sources of a folder as one unit" ON)
function(regress_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${REGRESS_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

include(common/dependencies.cmake)
add_subdirectory(common)

if(REGRESS_BOOK)
  enable_testing()
  # Ninja starts its jobs in this order. With the longest first, no core waits for them at the end.
  add_subdirectory(chapters/10_your_data/fit)
  add_subdirectory(docs/weave docs/weaver)
  add_subdirectory(chapters)
  add_subdirectory(docs)
  add_subdirectory(tests)
endif()

if(REGRESS_INSTALL)
  include(GNUInstallDirs)
  if(REGRESS_BOOK)
    include(docs/install.cmake) # First, because it brings the build up to date.
    include(docs/packages.cmake)
  endif()
  include(common/install.cmake)
endif()
