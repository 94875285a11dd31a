# What the weaver and the exercises translate with.
foreach(name IN ITEMS phrasebook po)
  add_library(${name} STATIC ${name}.cpp)
  target_include_directories(${name} PUBLIC .)
  target_compile_options(${name} PRIVATE -O0 -fPIC)
  target_link_libraries(${name} PUBLIC regress)
endforeach()
target_link_libraries(po PRIVATE "${GETTEXTPO_LIBRARY}")
