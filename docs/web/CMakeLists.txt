# The site, in which the programs run and the exercises are judged. Only this target needs Node,
# and a native clang of the same release as the page's. That is several times quicker, and uses the
# page's standard library.
set(here "${CMAKE_CURRENT_BINARY_DIR}")
set(tests "${PROJECT_SOURCE_DIR}/tests/exercises")
set(library "${PROJECT_SOURCE_DIR}/common/regress")
set(translations "${PROJECT_SOURCE_DIR}/docs/translations")
set(wasi "${CMAKE_CURRENT_SOURCE_DIR}/wasi")
set(packages "${CMAKE_CURRENT_SOURCE_DIR}/node_modules")

add_custom_command(OUTPUT "${packages}/.package-lock.json"
  COMMAND npm ci --ignore-scripts --no-audit --no-fund
  DEPENDS package-lock.json WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  COMMENT "Installing the site's npm packages" VERBATIM)
file(MAKE_DIRECTORY "${here}/usr" "${here}/include")
add_custom_command(OUTPUT usr/unpacked
  COMMAND "${CMAKE_COMMAND}" -E tar xf "${packages}/@yowasp/clang/gen/llvm-resources.tar" --touch
  COMMAND "${CMAKE_COMMAND}" -E touch unpacked
  DEPENDS "${packages}/.package-lock.json" WORKING_DIRECTORY "${here}/usr" VERBATIM)

add_custom_command(OUTPUT sources/unpacked COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/sources.sh"
  DEPENDS sources.sh COMMENT "Fetching the source of gnuplot and the compiled libraries" VERBATIM)
add_custom_command(OUTPUT gnuplot.wasm COMMAND "${wasi}/gnuplot.sh"
  DEPENDS usr/unpacked sources/unpacked wasi/gnuplot.sh wasi/gnuplot_libc.h
  COMMENT "Building gnuplot for the browser" VERBATIM)

# The build folder mirrors what the page's compiler sees, so that both take the same flags.
get_target_property(fmt_headers fmt::fmt INTERFACE_INCLUDE_DIRECTORIES)
foreach(headers IN ITEMS "${fmt_headers}/fmt" "${Boost_INCLUDE_DIRS}/boost" "${library}"
        "${fmt_headers}/fast_float" "${fmt_headers}/nlohmann" "${UTF8PROC_INCLUDE_DIR}/utf8proc.h"
        "${wasi}/gnuplot-iostream.h")
  cmake_path(GET headers FILENAME name)
  file(CREATE_LINK "${headers}" "${here}/include/${name}" SYMBOLIC)
endforeach()
file(CREATE_LINK "${tests}/harness" "${here}/harness" SYMBOLIC)
set(flags_file "${CMAKE_CURRENT_SOURCE_DIR}/judge/flags.txt")
set(clang ${CMAKE_CXX_COMPILER_LAUNCHER} clang++-22 --target=wasm32-wasip1 --sysroot=usr
    "@${flags_file}" "-I${tests}/wasi" "-I${translations}" -w)

# Compiles these sources as one unit, and adds it to the list `made`.
set(made "")
function(compile_for_page output)
  cmake_parse_arguments(PARSE_ARGV 1 unit "" "AFTER" "SOURCES;FLAGS;DEPENDS")
  list(TRANSFORM unit_SOURCES REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN unit_SOURCES "" text)
  file(CONFIGURE OUTPUT "${output}.cpp" CONTENT "@text@" @ONLY)
  if(unit_AFTER)
    list(APPEND unit_FLAGS -include-pch ${unit_AFTER})
  endif()
  add_custom_command(OUTPUT "${output}" DEPFILE "${output}.d"
    COMMAND ${clang} ${unit_FLAGS} -MD -MF "${output}.d" -c "${output}.cpp" -o "${output}"
    DEPENDS usr/unpacked "${flags_file}" ${unit_AFTER} ${unit_DEPENDS}
    COMMENT "Compiling ${output} for the browser" COMMAND_EXPAND_LISTS VERBATIM)
  set(made ${made} "${output}" PARENT_SCOPE)
endfunction()

# The library, a folder to a unit. wasi/support stands in for most of its support layer.
file(GLOB sources CONFIGURE_DEPENDS "${library}/learning/*.cpp")
compile_for_page(library/learning SOURCES ${sources} FLAGS -O2)
foreach(folder IN ITEMS data data/csv presentation)
  file(GLOB sources CONFIGURE_DEPENDS "${library}/${folder}/*.cpp")
  cmake_path(GET folder FILENAME name)
  compile_for_page(library/${name} SOURCES ${sources}
    FLAGS -O1 "-I${PROJECT_BINARY_DIR}/common" "-DREGRESS_VERSION=\"${PROJECT_VERSION}\"")
endforeach()
file(GLOB sources CONFIGURE_DEPENDS "${wasi}/support/*.cpp" "${library}/support/portable.cpp")
compile_for_page(library/support SOURCES ${sources} "${wasi}/exceptions.cpp" FLAGS -O1)
# Named library/phrasebook, it would be taken for the native target of that name.
compile_for_page(library/translations SOURCES "${translations}/phrasebook.cpp" FLAGS -Os)
set(sources cmdline convert options_description parsers positional_options utf8_codecvt_facet
    value_semantic config_file)
list(TRANSFORM sources REPLACE ".+" "boost/\\0.cpp")
compile_for_page(library/others SOURCES fmtlib/src/format.cc ${sources}
                 FLAGS -Os -iquotesources DEPENDS sources/unpacked)
add_custom_command(OUTPUT library/utf8proc DEPENDS usr/unpacked sources/unpacked
  COMMAND clang-22 --target=wasm32-wasip1 --sysroot=usr -Os -c sources/utf8proc/utf8proc.c
          -o library/utf8proc VERBATIM)
set(library_objects ${made} library/utf8proc)

# Links these objects and the library. The stack comes first in memory, so that overflowing it traps.
function(link_for_page output)
  cmake_parse_arguments(PARSE_ARGV 1 program "" "" "OBJECTS;FLAGS")
  add_custom_command(OUTPUT "${output}"
    COMMAND clang++-22 --target=wasm32-wasip1 --sysroot=usr -resource-dir=usr -s ${program_FLAGS}
            -Wl,--stack-first,-z,stack-size=8388608,--max-memory=2147483648
            -lc-printscan-long-double ${library_objects} ${program_OBJECTS} -o "${output}"
    DEPENDS ${library_objects} ${program_OBJECTS} COMMENT "Linking ${output}" VERBATIM)
endfunction()

# Compiles a chapter's target, and those of its own that it links, each as a unit.
function(compile_target_for_page target)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]")
  get_target_property(levels ${target} COMPILE_OPTIONS)
  list(FILTER levels INCLUDE REGEX "^-O")
  set(includes "$<FILTER:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,INCLUDE,/chapters/>")
  compile_for_page(programs/${target}.o SOURCES ${sources}
                   FLAGS -O1 ${levels} "$<$<BOOL:${includes}>:-I$<JOIN:${includes},$<SEMICOLON>-I>>")
  get_target_property(linked ${target} LINK_LIBRARIES)
  list(FILTER linked EXCLUDE REGEX "^regress$|::")
  foreach(other IN LISTS linked)
    compile_target_for_page(${other})
  endforeach()
  set(made ${made} PARENT_SCOPE)
endfunction()

set(modules gnuplot.wasm)
foreach(program IN LISTS programs)
  set(made "")
  compile_target_for_page(${program})
  link_for_page(programs/${program}.wasm OBJECTS ${made})
  list(APPEND modules programs/${program}.wasm)
endforeach()

# A chapter's live.cpp is a program of its own, which stays loaded and answers to act().
set(live "${CMAKE_CURRENT_SOURCE_DIR}/live")
compile_for_page(live/live.o SOURCES "${live}/live.cpp" FLAGS -O1)
file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/chapters/*/live.cpp")
foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/[0-9]+_(.*)/live.cpp" "live/live-\\1" name "${source}")
  compile_for_page(${name}.o SOURCES "${source}" FLAGS -O2 "-I${live}")
  link_for_page(${name}.wasm OBJECTS live/live.o ${name}.o
                FLAGS -mexec-model=reactor -Wl,--export=act)
  list(APPEND modules ${name}.wasm)
endforeach()

# This is built only when named, for its warnings. It gives clang-tidy and editors these files' flags.
add_library(web-sources OBJECT EXCLUDE_FROM_ALL ${sources} live/live.cpp scratch.cpp)
target_include_directories(web-sources PRIVATE live)
target_link_libraries(web-sources PRIVATE phrasebook)
target_compile_options(web-sources PRIVATE -O0 -Wno-unused-function -Wno-unused-const-variable)

# The kit, for the page's own compiler.
set(made "")
file(GLOB sources CONFIGURE_DEPENDS "${tests}/harness/*.cpp")
list(FILTER sources EXCLUDE REGEX "/native\\.cpp$")
compile_for_page(library/harness SOURCES ${sources} "${tests}/wasi/harness.cpp")
compile_for_page(main SOURCES "${tests}/checks/main.cpp" "${tests}/wasi/main.cpp")

compile_for_page(result.pch SOURCES result.hpp FLAGS -fpch-instantiate-templates -x c++-header)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${tests}" "${tests}/checks/*.cpp"
     "${tests}/results/*.cpp" "${tests}/solutions/build_*.cpp")
list(REMOVE_ITEM sources checks/main.cpp)
foreach(source IN LISTS sources)
  string(REPLACE ".cpp" "" name "${source}")
  compile_for_page(${name} SOURCES "${tests}/${source}" AFTER result.pch)
endforeach()

set(sources advice compiler_message diagnosis report tracing verdict)
list(TRANSFORM sources REPLACE ".+" "${tests}/runner/\\0.cpp")
set(catalogue "${PROJECT_SOURCE_DIR}/tests/exercises/catalogue")
compile_for_page(judge.o SOURCES ${sources} "${catalogue}/catalogue.cpp" "${tests}/wasi/judge.cpp"
  FLAGS "-I${catalogue}" "-DREGRESS_SOURCE_DIR=\"\"")
link_for_page(judge.wasm OBJECTS judge.o)

# An answer may include whatever this does. Only the page's own compiler can precompile for itself.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${library}/.." "${library}/*.hpp")
compile_for_page(offered SOURCES workbook.hpp fmt/ranges.h ${sources} FLAGS -E)
add_custom_command(OUTPUT headers.zip
  COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/precompile.js"
  DEPENDS offered precompile.js judge/toolchain.js "${flags_file}" COMMENT "Precompiling exercise.hpp for the browser" VERBATIM)

add_custom_target(web-kit DEPENDS ${modules} ${made} judge.wasm headers.zip)
add_custom_target(web
  COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/build.js" $<TARGET_FILE:describe> "${shipped}"
          "${PROJECT_BINARY_DIR}/web" "$<JOIN:${library_objects},$<COMMA>>" "$<JOIN:${modules},$<COMMA>>"
  COMMENT "Making ${PROJECT_BINARY_DIR}/web" VERBATIM)
add_dependencies(web web-kit shipped-book)
