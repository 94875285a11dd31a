add_subdirectory(fit)

add_executable(regress-fit your_data.cpp)
target_link_libraries(regress-fit PRIVATE fitting)
set(program regress-fit PARENT_SCOPE)
