# The exercise runner and its tests: see README.md. The runner compiles each check when it first
# needs it, with the commands that are written here.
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
regress_compile_quickly(exercise-catalogue)
target_compile_definitions(exercise-catalogue PRIVATE REGRESS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(exercise-settings INTERFACE)
target_include_directories(exercise-settings INTERFACE harness)
target_link_libraries(exercise-settings INTERFACE phrasebook Boost::unit_test_framework)

# One shared library holds all that an answer may call, which keeps its link short.
file(GLOB sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(exercise-harness SHARED ${sources})
regress_unite(exercise-harness)
regress_compile_quickly(exercise-harness)
target_link_libraries(exercise-harness PRIVATE regress-support regress-learning regress-tables
                      regress-chapters exercise-settings)

# Only CI builds these two. They also give clang-tidy and editors the commands of their files.
add_library(exercise-checks OBJECT EXCLUDE_FROM_ALL ${checks} ${builds})
target_link_libraries(exercise-checks PRIVATE exercise-settings)
target_compile_options(exercise-checks PRIVATE -O0)
target_precompile_headers(exercise-checks PRIVATE harness/check.hpp)
file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/chapters/*/example.cpp")
add_library(exercise-sources OBJECT EXCLUDE_FROM_ALL ${examples} ${starters} ${solutions}
            wasi/judge.cpp)
target_precompile_headers(exercise-sources PRIVATE harness/exercise.hpp)
target_link_libraries(exercise-sources PRIVATE exercise-settings exercise-catalogue)
target_compile_options(exercise-sources PRIVATE -O0 -Wno-unused-parameter)
add_dependencies(exercise-sources exercise-checks)

string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
separate_arguments(flags UNIX_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
get_target_property(headers fmt::fmt INTERFACE_INCLUDE_DIRECTORIES)
list(APPEND headers ${Boost_INCLUDE_DIRS})
list(REMOVE_ITEM headers ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
list(TRANSFORM headers PREPEND -isystem)
set(editor -std=c++17 "-I${PROJECT_SOURCE_DIR}/common" "-I${CMAKE_CURRENT_SOURCE_DIR}/harness"
    ${headers})
# A variable that is never set gets a pattern, so that using it fails in the same way always.
set(compile "${CMAKE_CXX_COMPILER}" ${flags} ${editor} -O0 -UNDEBUG -pipe -fPIC
    -D_GLIBCXX_ASSERTIONS -ftrivial-auto-var-init=pattern)
set(answer ${compile} -include "${here}/exercise-precompiled.hpp" -Werror=return-type)
set(check ${compile} -DBOOST_TEST_DYN_LINK "-I${PROJECT_SOURCE_DIR}/docs/translations")
if(CMAKE_COMPILE_WARNING_AS_ERROR)
  list(APPEND check ${REGRESS_WARNINGS} -Werror)
endif()
# At -O2 the checks of its indices make a plain gradient loop five times as slow.
set(program ${compile} -std=gnu++17 -O3 -funroll-loops -fno-semantic-interposition)

function(precompile name)
  cmake_parse_arguments(PARSE_ARGV 1 with "" "" "COMMAND;DEPENDS")
  set(stub "${here}/${name}-precompiled.hpp")
  file(CONFIGURE OUTPUT "${stub}" CONTENT "#include <${name}.hpp>\n")
  add_custom_command(OUTPUT "${stub}.gch" DEPFILE "${stub}.d" DEPENDS ${with_DEPENDS}
    COMMAND ${with_COMMAND} -MD -MF "${stub}.d" -x c++-header "${stub}" -o "${stub}.gch"
    COMMENT "Precompiling ${name}.hpp" VERBATIM)
endfunction()
precompile(exercise COMMAND ${compile})
# This one repays its cost only over several checks, so it is for the tests.
precompile(check COMMAND ${check} DEPENDS exercise-harness)
add_custom_target(check-header DEPENDS "${here}/check-precompiled.hpp.gch")

# The runner reads each of these lists from a file, one word to a line.
set(harness $<TARGET_FILE:exercise-harness>)
set(link "${CMAKE_CXX_COMPILER}" ${flags} ${harness}
    $<TARGET_FILE:Boost::unit_test_framework> $<TARGET_FILE:fmt::fmt> -Xlinker -rpath
    -Xlinker "${here}")
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold HAVE_GOLD)
if(HAVE_GOLD) # Several times faster here than the default linker.
  list(APPEND link -fuse-ld=gold)
endif()
set(limits "ulimit -c 0")
if(NOT flags MATCHES "sanitize") # ASan reserves terabytes of address space.
  list(APPEND limits "ulimit -v 3000000") # In KiB.
endif()
set(objects "$<JOIN:$<TARGET_OBJECTS:exercise-checks>,\n>") # For the benchmark.
set(warnings ${REGRESS_WARNINGS} -Wno-unused-parameter -Werror)
foreach(name IN ITEMS answer check program editor harness link limits objects warnings)
  list(JOIN ${name} "\n" lines)
  file(GENERATE OUTPUT "${here}/${name}.txt" CONTENT "${lines}\n")
endforeach()

file(GLOB sources CONFIGURE_DEPENDS runner/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|run)\\.cpp$")
add_library(exercise-judge STATIC ${sources})
regress_unite(exercise-judge)
regress_compile_quickly(exercise-judge)
target_link_libraries(exercise-judge PUBLIC exercise-catalogue phrasebook po)
target_compile_definitions(exercise-judge PRIVATE REGRESS_EXERCISE_BUILD="${here}")

add_executable(exercise runner/main.cpp)
add_executable(run runner/run.cpp)
add_executable(describe describe.cpp)
foreach(program IN ITEMS exercise run describe)
  target_link_libraries(${program} PRIVATE exercise-judge)
  regress_compile_quickly(${program})
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${here}")
endforeach()

# The header is a target of its own, or it would wait for the other two.
add_custom_target(exercise-header DEPENDS "${here}/exercise-precompiled.hpp.gch")
add_custom_target(exercises ALL)
add_dependencies(exercises exercise-header exercise exercise-harness)
add_custom_target(own-programs ALL)
add_dependencies(own-programs run exercises)

target_compile_definitions(runner_test PRIVATE REGRESS_CXX="${CMAKE_CXX_COMPILER}")

# The proof runs as one test for each chapter, so that CTest can spread it over the cores.
add_executable(proof proof.cpp)
target_link_libraries(proof PRIVATE exercise-judge test-support)
target_compile_options(proof PRIVATE -O0)
add_dependencies(proof exercises check-header)
set_target_properties(proof PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${here}")
file(GLOB folders RELATIVE "${PROJECT_SOURCE_DIR}/chapters" CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/chapters/[0-9][0-9]_*")
foreach(folder IN LISTS folders)
  add_test(NAME exercises/${folder} COMMAND proof -- ${folder})
endforeach()
