# The exercise runner, a prebuilt check for each exercise, and the tests of both. The runner
# compiles only the reader's file, against a precompiled header, and links it to its check.
file(GLOB checks CONFIGURE_DEPENDS checks/*.cpp)
file(GLOB solutions CONFIGURE_DEPENDS solutions/*.cpp)
file(GLOB starters CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/chapters/*/exercises/*.cpp")
set(here "${CMAKE_CURRENT_BINARY_DIR}")

add_library(exercise-settings INTERFACE)
target_include_directories(exercise-settings INTERFACE harness)
target_compile_options(exercise-settings INTERFACE -O0) # These compile for longer than they run.
target_link_libraries(exercise-settings INTERFACE regress Boost::unit_test_framework)

# One shared library holds all that an answer may call, which keeps its link short.
file(GLOB sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(exercise-harness SHARED ${sources})
target_link_libraries(exercise-harness PRIVATE regress-support regress-learning regress-tables
                      regress-chapters exercise-settings)

add_library(exercise-checks OBJECT ${checks})
target_link_libraries(exercise-checks PRIVATE exercise-settings)
target_precompile_headers(exercise-checks PRIVATE harness/check.hpp)

# Never built: it gives clang-tidy and editors the compile commands of these files.
add_library(exercise-sources OBJECT EXCLUDE_FROM_ALL ${starters} ${solutions})
target_link_libraries(exercise-sources PRIVATE exercise-settings)
target_compile_options(exercise-sources PRIVATE -Wno-unused-parameter)

string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
separate_arguments(flags UNIX_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
set(compile "${CMAKE_CXX_COMPILER}" ${flags} -std=c++17 -O0 -UNDEBUG -pipe
    -D_GLIBCXX_ASSERTIONS "-I${PROJECT_SOURCE_DIR}/common"
    "-I${CMAKE_CURRENT_SOURCE_DIR}/harness" "-I${Boost_INCLUDE_DIRS}")
file(CONFIGURE OUTPUT precompiled.hpp CONTENT "#include <exercise.hpp>\n")
add_custom_command(OUTPUT precompiled.hpp.gch DEPFILE precompiled.d
  COMMAND ${compile} -MD -MF precompiled.d -x c++-header "${here}/precompiled.hpp"
          -o "${here}/precompiled.hpp.gch"
  COMMENT "Precompiling the exercises' header" VERBATIM)

# The runner reads each of these lists from a file, one word to a line.
list(APPEND compile -include "${here}/precompiled.hpp")
set(link "${CMAKE_CXX_COMPILER}" ${flags} $<TARGET_FILE:exercise-harness>
    $<TARGET_FILE:Boost::unit_test_framework> $<TARGET_FILE:fmt::fmt> -Xlinker -rpath
    -Xlinker "${here}")
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold HAVE_GOLD)
if(HAVE_GOLD) # Several times faster here than the default linker.
  list(APPEND link -fuse-ld=gold)
endif()
# Seconds of CPU until a warning and until the end, 512-byte blocks of output, and KiB of memory.
set(limits "ulimit -S -t 3" "ulimit -H -t 4" "ulimit -f 2000" "ulimit -c 0")
if(NOT flags MATCHES "sanitize") # ASan reserves terabytes of address space.
  list(APPEND limits "ulimit -v 3000000")
endif()
set(objects "$<JOIN:$<TARGET_OBJECTS:exercise-checks>,\n>")
set(warnings ${REGRESS_WARNINGS} -Wno-unused-parameter -Werror)
foreach(name IN ITEMS compile link limits objects warnings)
  list(JOIN ${name} "\n" lines)
  file(GENERATE OUTPUT "${here}/${name}.txt" CONTENT "${lines}\n")
endforeach()

add_library(exercise-judge STATIC runner/judge.cpp runner/compiler_message.cpp)
target_link_libraries(exercise-judge PUBLIC exercise-catalogue)
target_compile_definitions(exercise-judge PRIVATE REGRESS_EXERCISE_BUILD="${here}")

add_executable(exercise runner/main.cpp runner/commands.cpp runner/watch.cpp runner/workbook.cpp)
target_link_libraries(exercise PRIVATE exercise-judge)
set_target_properties(exercise PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${here}")

add_custom_target(exercises ALL DEPENDS precompiled.hpp.gch)
add_dependencies(exercises exercise exercise-checks exercise-harness)

# The proof runs as one test for each chapter, so that CTest can spread it over the cores.
add_executable(proof proof.cpp)
target_link_libraries(proof PRIVATE exercise-judge test-support)
set_target_properties(proof PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${here}")
file(GLOB folders RELATIVE "${PROJECT_SOURCE_DIR}/chapters" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/chapters/[0-9][0-9]_*")
foreach(folder IN LISTS folders)
  add_test(NAME exercises/${folder} COMMAND proof -- ${folder})
endforeach()
