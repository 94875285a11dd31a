# The machinery is a library, so that the tests can call it too.
file(GLOB sources CONFIGURE_DEPENDS formula/*.cpp rows/*.cpp solver/*.cpp output/*.cpp)
add_library(fitting STATIC fit.cpp command.cpp ${sources})
target_include_directories(fitting PUBLIC .)
target_link_libraries(fitting PUBLIC regress PRIVATE "${LAPACKE_LIBRARY}" "${OPENBLAS_LIBRARY}")
# Double-double arithmetic counts on each operation being rounded as it is written.
target_compile_options(fitting PUBLIC -ffp-contract=off PRIVATE -ftree-vectorize)
set_source_files_properties(solver/kernels.cpp rows/decimals.cpp PROPERTIES
                            COMPILE_OPTIONS -fno-trapping-math)

add_executable(regress-fit your_data.cpp)
target_link_libraries(regress-fit PRIVATE fitting)
set(program regress-fit PARENT_SCOPE)
