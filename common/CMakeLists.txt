find_package(Boost 1.74 REQUIRED COMPONENTS filesystem iostreams program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_library(LAPACKE_LIBRARY lapacke REQUIRED)
find_library(OPENBLAS_LIBRARY openblas REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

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

file(GLOB_RECURSE sources CONFIGURE_DEPENDS regress/*.cpp)
add_library(regress STATIC ${sources})
add_library(regress::regress ALIAS regress)
regress_unite(regress)
target_include_directories(regress PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>"
                           PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(regress SYSTEM PRIVATE "${FAST_FLOAT_INCLUDE_DIR}")
set_target_properties(regress PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(regress PRIVATE -fno-semantic-interposition)
target_compile_features(regress PUBLIC cxx_std_17)
# The type check repeats every product to compare the results; the size checks stay on.
target_compile_definitions(regress PUBLIC BOOST_UBLAS_TYPE_CHECK=0)
set_source_files_properties(regress/presentation/options.cpp PROPERTIES
                            COMPILE_DEFINITIONS REGRESS_VERSION="${PROJECT_VERSION}")
target_link_libraries(regress
  PUBLIC Boost::headers fmt::fmt Threads::Threads
  PRIVATE Boost::filesystem Boost::iostreams Boost::program_options
          # Once installed, regress-config.cmake finds these afresh.
          "$<BUILD_INTERFACE:${LAPACKE_LIBRARY};${OPENBLAS_LIBRARY};${UTF8PROC_LIBRARY}>")

# The programs look for the real table in share/regress/real, beside their own bin/.
if(REGRESS_BOOK)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/regress")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/data/real" "${PROJECT_BINARY_DIR}/share/regress/real"
       SYMBOLIC)
endif()
