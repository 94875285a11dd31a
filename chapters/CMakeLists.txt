# A folder NN_some_name with a file some_name.cpp is a chapter. Its program, regress-some-name, is
# its report.cpp, which includes the rest. A folder with a CMakeLists.txt builds its own program.
file(GLOB pages CONFIGURE_DEPENDS [0-9][0-9]_*/*.cpp)
set(folders "")
foreach(page IN LISTS pages)
  cmake_path(GET page PARENT_PATH folder)
  list(APPEND folders "${folder}")
endforeach()
list(REMOVE_DUPLICATES folders)

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold HAVE_GOLD)
if(HAVE_GOLD) # It takes half the time of the default linker.
  add_link_options(-fuse-ld=gold)
endif()

add_custom_target(programs)
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME name)
  string(SUBSTRING "${name}" 3 -1 name)
  if(EXISTS "${folder}/CMakeLists.txt")
    add_subdirectory("${folder}") # It sets `program` in this scope.
  else()
    string(REPLACE "_" "-" program "regress-${name}")
    add_executable(${program} "${folder}/report.cpp")
    target_link_libraries(${program} PRIVATE regress)
  endif()
  regress_compile_quickly(${program})
  add_dependencies(programs ${program})
  set_target_properties(${program} PROPERTIES REGRESS_PAGE "${folder}/${name}.cpp")
  set_property(GLOBAL APPEND PROPERTY REGRESS_PROGRAMS ${program})
endforeach()

# These run loops of their own, over a grid of lines, thousands of worlds or years of hours.
# Without strict aliasing, a loop reads the sizes of its vectors again at every turn.
foreach(name IN ITEMS loss bias-variance inference forecast)
  target_compile_options(regress-${name} PRIVATE "$<$<CONFIG:>:-O1;-fstrict-aliasing>")
endforeach()
target_compile_options(regress-scaling PRIVATE -ffp-contract=off) # For its double-double numbers.
