# The tool that takes the steps of docs/CMakeLists.txt.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(weave ${sources})
target_link_libraries(weave PRIVATE exercise-catalogue phrasebook po "${MD4C_HTML_LIBRARY}"
                      "${PCRE2_LIBRARY}")
regress_compile_quickly(weave)
regress_unite(weave)
set_target_properties(weave PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/docs")
