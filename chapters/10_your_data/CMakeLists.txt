add_subdirectory(fit)

regress_embed("${CMAKE_CURRENT_SOURCE_DIR}/flats.csv")
regress_embed("${CMAKE_CURRENT_SOURCE_DIR}/more_flats.csv")
add_executable(regress-fit report.cpp)
target_include_directories(regress-fit PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(regress-fit PRIVATE fitting)
set(program regress-fit PARENT_SCOPE)
