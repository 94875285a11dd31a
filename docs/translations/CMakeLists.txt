# What the weaver and the exercises translate with.
foreach(name IN ITEMS phrasebook po)
  add_library(${name} STATIC ${name}.cpp)
  target_include_directories(${name} PUBLIC .)
  regress_compile_quickly(${name})
  target_link_libraries(${name} PUBLIC regress)
endforeach()
target_link_libraries(po PRIVATE "${GETTEXTPO_LIBRARY}")

# The build checks the pages' catalogues as it reads them. It does not read these.
file(GLOB extracted CONFIGURE_DEPENDS zh/verdicts/*.po zh/live.po)
add_test(NAME pages/catalogues COMMAND sh -c [[
  for po; do "$0" shown checked.pot "$po" "$po" || exit; done]] $<TARGET_FILE:weave> ${extracted})
