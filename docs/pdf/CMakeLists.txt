# A PDF of each edition of the shipped book.
file(GLOB sources CONFIGURE_DEPENDS *.css *.js make.sh)
set(pdfs "")
foreach(edition IN ITEMS en zh)
  set(pdf "${PROJECT_BINARY_DIR}/pdf/regression-evolved-${edition}.pdf")
  add_custom_command(OUTPUT "${pdf}"
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/make.sh" "${shipped}" ${edition} "${pdf}" ${PROJECT_VERSION}
    DEPENDS "${shipped}/index.html" ${sources} "${PROJECT_SOURCE_DIR}/LICENSE"
    COMMENT "Printing ${pdf}" VERBATIM)
  list(APPEND pdfs "${pdf}")
endforeach()
add_custom_target(pdf DEPENDS ${pdfs})
add_dependencies(pdf shipped-book)
