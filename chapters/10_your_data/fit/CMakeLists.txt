# What goes through the rows.
file(GLOB per_row CONFIGURE_DEPENDS
     rows/*.cpp solver/*.cpp output/predictions.cpp output/selection.cpp)
list(FILTER per_row EXCLUDE REGEX "/rows/(reading|store).cpp$")
add_library(fitting-rows OBJECT ${per_row})
target_include_directories(fitting-rows PUBLIC .)
target_link_libraries(fitting-rows PUBLIC regress)
# Double-double arithmetic counts on each operation being rounded as it is written, and a loop with
# a comparison in it is vectorised only if that cannot trap.
target_compile_options(fitting-rows PUBLIC -ffp-contract=off PRIVATE -O3 -fno-trapping-math)
# `omp simd` tells g++ which loop of a nest to vectorise. clang would warn wherever it could not.
target_compile_options(fitting-rows PUBLIC $<$<CXX_COMPILER_ID:GNU>:-fopenmp-simd>)
# Under g++, REGRESS_HOT optimises the inner loops fully, and the rest needs only these parts of -O3.
set(parts -O1 -fstrict-aliasing -ftree-vectorize -ftree-loop-distribute-patterns -funswitch-loops
    -falign-loops=32)
target_compile_options(fitting-rows PRIVATE
  "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_GREATER_EQUAL:$<CXX_COMPILER_VERSION>,12>>:${parts}>")

# The rest would take longer to optimise than it ever runs.
file(GLOB once CONFIGURE_DEPENDS *.cpp formula/*.cpp output/*.cpp rows/*.cpp)
list(REMOVE_ITEM once ${per_row})
add_library(fitting STATIC ${once})
regress_compile_quickly(fitting)
target_link_libraries(fitting PUBLIC fitting-rows)
# Of a function that both compile from a header, the linker keeps the copy that it meets first.
target_sources(fitting INTERFACE $<TARGET_OBJECTS:fitting-rows>)

set_target_properties(fitting fitting-rows PROPERTIES
                      UNITY_BUILD ${REGRESS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
