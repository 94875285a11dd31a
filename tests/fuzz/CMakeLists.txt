option(REGRESS_FUZZ "Build the libFuzzer programs; use with the sanitize preset" OFF)
if(NOT REGRESS_FUZZ)
  return()
endif()

# The fuzzers steer by coverage, so the libraries must report it too.
target_compile_options(regress-tables PRIVATE -fsanitize=fuzzer-no-link)
target_compile_options(fitting PRIVATE -fsanitize=fuzzer-no-link)

foreach(fuzzer IN ITEMS table_fuzz formula_fuzz)
  add_executable(${fuzzer} ${fuzzer}.cpp)
  target_link_libraries(${fuzzer} PRIVATE regress)
  target_compile_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(formula_fuzz PRIVATE fitting)
