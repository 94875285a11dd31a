option(REGRESS_FUZZ "Build the libFuzzer programs; use with the sanitize preset" OFF)
if(NOT REGRESS_FUZZ)
  return()
endif()

# The fuzzer steers by coverage, so the library must report it too.
target_compile_options(regress PRIVATE -fsanitize=fuzzer-no-link)

add_executable(table_fuzz table_fuzz.cpp)
target_link_libraries(table_fuzz PRIVATE regress)
target_compile_options(table_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(table_fuzz PRIVATE -fsanitize=fuzzer)
