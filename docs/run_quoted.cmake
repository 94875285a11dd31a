# For the preview of the page PAGE: builds what its SOURCE quotes or runs of the other CHAPTERS.
# That is found out here, while building, so that editing a page needs no new configuration.
file(READ "${SOURCE}" text)
list(REMOVE_ITEM CHAPTERS ${PAGE})
set(targets "")
foreach(id IN LISTS CHAPTERS)
  string(REPLACE "_" "-" program "regress-${id}")
  if(text MATCHES "({{|\n@(table|figure|slider|output) +)${id}/")
    list(APPEND targets book-run-${id})
  elseif(text MATCHES "\n@run(-failing)? +[^ \n]*${program}")
    list(APPEND targets ${program})
  endif()
endforeach()
if(targets)
  execute_process(COMMAND "${CMAKE_COMMAND}" --build "${BUILD}" --target ${targets}
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
