# The exercise runner, a prebuilt check for each exercise, and the tests of both. The runner
# compiles only the reader's file, against a precompiled header, and links it to its check.
file(GLOB checks CONFIGURE_DEPENDS checks/*.cpp results/*.cpp)
file(GLOB solutions CONFIGURE_DEPENDS solutions/*.cpp)
file(GLOB builds CONFIGURE_DEPENDS solutions/build_*.cpp)
list(REMOVE_ITEM solutions ${builds})
file(GLOB starters CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/chapters/*/exercises/*.cpp")
set(here "${CMAKE_CURRENT_BINARY_DIR}")

# The list of exercises, which the weaver reads too.
add_library(exercise-catalogue STATIC catalogue/catalogue.cpp)
target_include_directories(exercise-catalogue PUBLIC catalogue)
target_link_libraries(exercise-catalogue PUBLIC regress)
target_compile_options(exercise-catalogue PUBLIC -O0)
target_compile_definitions(exercise-catalogue PRIVATE REGRESS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(exercise-settings INTERFACE)
target_include_directories(exercise-settings INTERFACE harness)
target_compile_options(exercise-settings INTERFACE -O0) # These compile for longer than they run.
target_link_libraries(exercise-settings INTERFACE regress Boost::unit_test_framework)

# One shared library holds all that an answer may call, which keeps its link short.
file(GLOB sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(exercise-harness SHARED ${sources})
target_link_libraries(exercise-harness PRIVATE regress-support regress-learning regress-tables
                      regress-chapters exercise-settings)

# The solutions of the builds stand in for those that a reader has skipped.
add_library(exercise-checks OBJECT ${checks} ${builds})
target_link_libraries(exercise-checks PRIVATE exercise-settings)
target_precompile_headers(exercise-checks PRIVATE harness/result.hpp)

# Only CI builds this. It also gives clang-tidy and editors the compile commands of these files.
file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/chapters/*/example.cpp")
add_library(exercise-sources OBJECT EXCLUDE_FROM_ALL ${examples} ${starters} ${solutions}
            wasi/judge.cpp)
target_precompile_headers(exercise-sources PRIVATE harness/exercise.hpp)
target_link_libraries(exercise-sources PRIVATE exercise-settings exercise-catalogue)
target_compile_options(exercise-sources PRIVATE -Wno-unused-parameter)

string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
separate_arguments(flags UNIX_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
set(editor -std=c++17 "-I${PROJECT_SOURCE_DIR}/common" "-I${CMAKE_CURRENT_SOURCE_DIR}/harness"
    "-I${Boost_INCLUDE_DIRS}")
# A variable that is never set gets a pattern, so that using it fails in the same way always.
set(compile "${CMAKE_CXX_COMPILER}" ${flags} ${editor} -O0 -UNDEBUG -pipe -D_GLIBCXX_ASSERTIONS
    -ftrivial-auto-var-init=pattern)
foreach(header IN ITEMS exercise.hpp regress/regress.hpp)
  cmake_path(GET header STEM name)
  set(stub "${here}/${name}-precompiled.hpp")
  file(CONFIGURE OUTPUT "${stub}" CONTENT "#include <${header}>\n")
  add_custom_command(OUTPUT "${stub}.gch" DEPFILE "${stub}.d"
    COMMAND ${compile} -MD -MF "${stub}.d" -x c++-header "${stub}" -o "${stub}.gch"
    COMMENT "Precompiling ${header}" VERBATIM)
endforeach()

# The runner reads each of these lists from a file, one word to a line.
set(link "${CMAKE_CXX_COMPILER}" ${flags} $<TARGET_FILE:exercise-harness>
    $<TARGET_FILE:Boost::unit_test_framework> $<TARGET_FILE:fmt::fmt> -Xlinker -rpath
    -Xlinker "${here}")
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold HAVE_GOLD)
if(HAVE_GOLD) # Several times faster here than the default linker.
  list(APPEND link -fuse-ld=gold)
endif()
# In 512-byte blocks of output, and KiB of memory.
set(limits "ulimit -f 2000" "ulimit -c 0")
if(NOT flags MATCHES "sanitize") # ASan reserves terabytes of address space.
  list(APPEND limits "ulimit -v 3000000")
endif()
set(objects "$<JOIN:$<TARGET_OBJECTS:exercise-checks>,\n>")
set(warnings ${REGRESS_WARNINGS} -Wno-unused-parameter -Werror)
foreach(name IN ITEMS compile editor link limits objects warnings)
  list(JOIN ${name} "\n" lines)
  file(GENERATE OUTPUT "${here}/${name}.txt" CONTENT "${lines}\n")
endforeach()

file(GLOB sources CONFIGURE_DEPENDS runner/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|run)\\.cpp$")
add_library(exercise-judge STATIC ${sources})
regress_unite(exercise-judge)
target_link_libraries(exercise-judge PUBLIC exercise-catalogue)
target_compile_definitions(exercise-judge PRIVATE REGRESS_EXERCISE_BUILD="${here}")

add_executable(exercise runner/main.cpp)
add_executable(run runner/run.cpp)
add_executable(describe describe.cpp)
foreach(program IN ITEMS exercise run describe)
  target_link_libraries(${program} PRIVATE exercise-judge)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${here}")
endforeach()

add_custom_target(exercises ALL DEPENDS "${here}/exercise-precompiled.hpp.gch")
add_dependencies(exercises exercise exercise-checks exercise-harness)
add_custom_target(own-programs ALL DEPENDS "${here}/regress-precompiled.hpp.gch")
add_dependencies(own-programs run exercise-harness)

target_compile_definitions(runner_test PRIVATE REGRESS_CXX="${CMAKE_CXX_COMPILER}")

# The proof runs as one test for each chapter, so that CTest can spread it over the cores.
add_executable(proof proof.cpp)
target_link_libraries(proof PRIVATE exercise-judge test-support)
set_target_properties(proof PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${here}")
file(GLOB folders RELATIVE "${PROJECT_SOURCE_DIR}/chapters" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/chapters/[0-9][0-9]_*")
foreach(folder IN LISTS folders)
  add_test(NAME exercises/${folder} COMMAND proof -- ${folder})
endforeach()
