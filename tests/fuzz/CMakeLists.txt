option(REGRESS_FUZZ "Build the libFuzzer programs; use with the sanitize preset" OFF)
if(NOT REGRESS_FUZZ)
  return()
endif()

# The fuzzers steer by coverage, so the libraries must report it too. clang then refuses headers
# that were precompiled without it.
foreach(library IN ITEMS regress-tables fitting fitting-rows)
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
  set_target_properties(${library} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endforeach()
# A call at each comparison helps to find a parser's keywords, but only slows the solver's loops.
target_compile_options(fitting-rows PRIVATE -fno-sanitize-coverage=trace-cmp)

foreach(fuzzer IN ITEMS table_fuzz formula_fuzz)
  add_executable(${fuzzer} ${fuzzer}.cpp)
  target_link_libraries(${fuzzer} PRIVATE regress)
  target_compile_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(formula_fuzz PRIVATE fitting)
