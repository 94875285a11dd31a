# Wraps a text file in a C++ raw string, for `#include "embedded/NAME.inc"`. Programs that carry
# their data and figure style run from any folder.
function(regress_embed file)
  file(READ "${file}" text)
  cmake_path(GET file FILENAME name)
  file(CONFIGURE OUTPUT "embedded/${name}.inc" CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
endfunction()

file(GLOB embedded CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/*.csv"
     "${PROJECT_SOURCE_DIR}/figures/*.gp")
foreach(file IN LISTS embedded)
  regress_embed("${file}")
endforeach()

# What every part of the library is compiled with.
add_library(regress-settings INTERFACE)
target_include_directories(regress-settings INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(regress-settings INTERFACE -fPIC -fno-semantic-interposition)
target_link_libraries(regress-settings INTERFACE Boost::headers)

# The headers that nearly every file reads, precompiled once. g++ 13 and later refuse them to a file
# that is optimised beyond -O1.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_library(regress-headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp")
target_link_libraries(regress-headers PRIVATE regress-settings fmt::fmt)
target_compile_options(regress-headers PRIVATE ${REGRESS_OPTIMISE_LIGHTLY})
target_precompile_headers(regress-headers PRIVATE
  <regress/regress.hpp> <boost/random/mersenne_twister.hpp> <boost/random/normal_distribution.hpp>
  <fmt/format.h> <filesystem> <map> <set> <valarray>)

# Compiles a target with those headers, and with little optimisation.
function(regress_compile_quickly target)
  target_precompile_headers(${target} REUSE_FROM regress-headers)
  target_compile_options(${target} PRIVATE ${REGRESS_OPTIMISE_LIGHTLY}
                         $<TARGET_PROPERTY:regress-settings,INTERFACE_COMPILE_OPTIONS>)
endfunction()

# Each part is a target, regress-NAME, so that it can be built on without those after it.
add_library(regress STATIC)
add_library(regress::regress ALIAS regress)
function(regress_part name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(regress-${name} OBJECT ${sources})
  target_link_libraries(regress-${name} PUBLIC regress-settings PRIVATE fmt::fmt)
  regress_unite(regress-${name})
  target_sources(regress PRIVATE $<TARGET_OBJECTS:regress-${name}>)
endfunction()

regress_part(support regress/support/*.cpp)
regress_compile_quickly(regress-support)

regress_part(learning regress/learning/*.cpp)
target_compile_options(regress-learning PRIVATE -O3) # It has no BLAS to vectorise its loops.
# Boost.Math would take as long to optimise as all the rest, and is seldom called.
set_source_files_properties(regress/learning/distributions.cpp PROPERTIES
                            COMPILE_OPTIONS "${REGRESS_OPTIMISE_LIGHTLY}" SKIP_UNITY_BUILD_INCLUSION ON)

regress_part(tables regress/data/csv/*.cpp)
target_link_libraries(regress-tables PRIVATE FastFloat::fast_float)

regress_part(chapters regress/data/*.cpp regress/presentation/*.cpp)
regress_compile_quickly(regress-chapters)
# The chapters spend much of their time in its loops.
set_source_files_properties(regress/data/simulator.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:>:-O1>)
# It carries 2 MB of table. As an object of its own, it is linked only into programs that use it.
set_source_files_properties(regress/data/beijing.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(regress-chapters PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(regress-chapters PRIVATE REGRESS_VERSION="${PROJECT_VERSION}")

target_include_directories(regress PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
target_compile_features(regress PUBLIC cxx_std_17)
target_link_libraries(regress
  PUBLIC Boost::headers fmt::fmt Threads::Threads
  PRIVATE Boost::filesystem Boost::iostreams Boost::program_options
          # Once installed, regress-config.cmake finds these afresh.
          "$<BUILD_INTERFACE:${UTF8PROC_LIBRARY};$<$<BOOL:${ICONV_LIBRARY}>:${ICONV_LIBRARY}>>")

# Other projects may define NDEBUG and include uBLAS first. This one never defines it.
set(setup_first "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-include regress/ublas_setup.hpp>")
if(PROJECT_IS_TOP_LEVEL)
  set(setup_first "$<INSTALL_INTERFACE:${setup_first}>")
endif()
target_compile_options(regress INTERFACE "${setup_first}")

# The programs look for the real table in share/regress/real, beside their own bin/.
if(REGRESS_BOOK)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/regress")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/data/real" "${PROJECT_BINARY_DIR}/share/regress/real"
       SYMBOLIC)
endif()
