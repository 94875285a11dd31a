find_library(LAPACKE_LIBRARY lapacke REQUIRED)
find_library(OPENBLAS_LIBRARY openblas REQUIRED)

# The machinery is a library, so that the tests can call it too.
file(GLOB sources CONFIGURE_DEPENDS formula/*.cpp rows/*.cpp solver/*.cpp output/*.cpp)
add_library(fitting STATIC fit.cpp command.cpp ${sources})
regress_unite(fitting)
target_include_directories(fitting PUBLIC .)
target_link_libraries(fitting PUBLIC regress PRIVATE "${LAPACKE_LIBRARY}" "${OPENBLAS_LIBRARY}")
# Double-double arithmetic counts on each operation being rounded as it is written.
target_compile_options(fitting PUBLIC -ffp-contract=off PRIVATE -ftree-vectorize)
# A loop with a comparison in it is vectorised only if that cannot trap.
set_source_files_properties(rows/decimals.cpp PROPERTIES COMPILE_OPTIONS -fno-trapping-math)

# These never go through the rows, and would take longer to optimise than they ever run.
file(GLOB unhurried CONFIGURE_DEPENDS *.cpp formula/*.cpp)
set_source_files_properties(${unhurried} output/page.cpp output/plots.cpp output/summary.cpp
                            PROPERTIES COMPILE_OPTIONS -O0)

add_executable(regress-fit your_data.cpp)
target_link_libraries(regress-fit PRIVATE fitting)
set(program regress-fit PARENT_SCOPE)
