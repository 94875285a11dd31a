# The site, in which the exercises are compiled and judged. Only this target needs Node, and a
# native clang of the same release as the page's. That is several times quicker at making the kit,
# for which it uses the page's standard library.
set(here "${CMAKE_CURRENT_BINARY_DIR}")
set(tests "${PROJECT_SOURCE_DIR}/tests/exercises")
set(library "${PROJECT_SOURCE_DIR}/common/regress")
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

# The build folder mirrors what the page's compiler sees, so that both take the same flags.
get_target_property(fmt_headers fmt::fmt INTERFACE_INCLUDE_DIRECTORIES)
file(CREATE_LINK "${fmt_headers}/fmt" "${here}/include/fmt" SYMBOLIC)
file(CREATE_LINK "${Boost_INCLUDE_DIRS}/boost" "${here}/include/boost" SYMBOLIC)
file(CREATE_LINK "${library}" "${here}/include/regress" SYMBOLIC)
file(CREATE_LINK "${tests}/harness" "${here}/harness" SYMBOLIC)
set(flags_file "${CMAKE_CURRENT_SOURCE_DIR}/judge/flags.txt")
set(clang clang++-22 --target=wasm32-wasip1 --sysroot=usr "@${flags_file}" "-I${tests}/wasi" -w)

# Compiles these sources as one unit.
set(kit "")
function(compile_for_page output)
  cmake_parse_arguments(PARSE_ARGV 1 unit "" "AFTER" "SOURCES;FLAGS")
  list(TRANSFORM unit_SOURCES REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN unit_SOURCES "" text)
  file(CONFIGURE OUTPUT "${output}.cpp" CONTENT "@text@" @ONLY)
  if(unit_AFTER)
    list(APPEND unit_FLAGS -include-pch ${unit_AFTER})
  endif()
  add_custom_command(OUTPUT "${output}" DEPFILE "${output}.d"
    COMMAND ${clang} ${unit_FLAGS} -MD -MF "${output}.d" -c "${output}.cpp" -o "${output}"
    DEPENDS usr/unpacked "${flags_file}" ${unit_AFTER}
    COMMENT "Compiling ${output} for the browser" VERBATIM)
  set(kit ${kit} "${output}" PARENT_SCOPE)
endfunction()

# The library, less its table reader. Like the harness, it brings the fmt that the checks call.
add_custom_command(OUTPUT tables.cpp COMMAND describe tables > tables.cpp DEPENDS describe VERBATIM)
file(GLOB learning CONFIGURE_DEPENDS "${library}/learning/*.cpp")
compile_for_page(library/learning SOURCES ${learning} FLAGS -O2)
file(GLOB sources CONFIGURE_DEPENDS "${library}/data/*.cpp" "${library}/presentation/*.cpp")
list(FILTER sources INCLUDE REGEX
     "/(designs|sample|simulator|figure|numbers|plots|style|text_table)\\.cpp$")
compile_for_page(library/data SOURCES ${sources} FLAGS -DFMT_HEADER_ONLY)
compile_for_page(library/tables SOURCES "${here}/tables.cpp")
add_custom_command(OUTPUT library/tables APPEND DEPENDS tables.cpp)
file(GLOB sources CONFIGURE_DEPENDS "${tests}/harness/*.cpp")
list(FILTER sources EXCLUDE REGEX "/native\\.cpp$")
compile_for_page(library/harness SOURCES ${sources} "${tests}/wasi/harness.cpp"
                 "${tests}/checks/main.cpp" FLAGS -DFMT_HEADER_ONLY)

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
  FLAGS -DFMT_HEADER_ONLY -fno-exceptions "-I${catalogue}" "-DREGRESS_SOURCE_DIR=\"\"")

# An answer may include whatever this does. Only the page's own compiler can precompile for itself.
file(GLOB sources CONFIGURE_DEPENDS "${library}/learning/*.hpp")
list(TRANSFORM sources REPLACE ".*/" "regress/learning/")
compile_for_page(offered SOURCES build.hpp ${sources} FLAGS -E)
add_custom_command(OUTPUT headers.zip
  COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/precompile.js"
  DEPENDS offered precompile.js COMMENT "Precompiling exercise.hpp for the browser" VERBATIM)

add_custom_target(web-kit DEPENDS ${kit} headers.zip)
add_custom_target(web
  COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/build.js" $<TARGET_FILE:describe> "${shipped}"
          "${PROJECT_BINARY_DIR}/web"
  COMMENT "Making ${PROJECT_BINARY_DIR}/web" VERBATIM)
add_dependencies(web web-kit shipped-book)
