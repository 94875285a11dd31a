# The pages: each chapter is run, each page is woven from its source and the runs, and Doxygen
# renders them all. `weave` does each of those steps, and replaces the step's folder only when the
# new one is whole.

# What the book takes from Debian: the style sheet, and the part of MathJax that draws TeX as SVG.
set(assets "${CMAKE_CURRENT_BINARY_DIR}/assets")
file(COPY "${AWESOME_CSS}" DESTINATION "${assets}")
file(GLOB mathjax RELATIVE "${MATHJAX_FOLDER}" "${MATHJAX_FOLDER}/extensions/*.js"
     "${MATHJAX_FOLDER}/jax/output/SVG/*.js")
foreach(part IN LISTS mathjax ITEMS MathJax.js extensions/TeX jax/input/TeX jax/element
        jax/output/SVG/autoload jax/output/SVG/fonts/TeX)
  cmake_path(GET part PARENT_PATH parent)
  file(COPY "${MATHJAX_FOLDER}/${part}" DESTINATION "${assets}/mathjax/${parent}")
endforeach()

set(theme "${CMAKE_CURRENT_SOURCE_DIR}/theme")
set(library "${PROJECT_SOURCE_DIR}/common/regress")
file(GLOB_RECURSE theme_files CONFIGURE_DEPENDS "${theme}/*")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${library}/*.hpp")
file(GLOB_RECURSE listed CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/chapters/*.[ch]pp"
     "${PROJECT_SOURCE_DIR}/chapters/README.md" "${library}/learning/*.cpp" "${library}/data/*.cpp")
file(GLOB shown_catalogues CONFIGURE_DEPENDS translations/zh/shown/*.po)
# The list is itself an input, so that removing one of these files binds the book again.
set(binding_inputs ${theme_files} ${headers} ${listed} ${shown_catalogues}
    "${CMAKE_CURRENT_SOURCE_DIR}/translations/zh/interface.po"
    "${CMAKE_CURRENT_BINARY_DIR}/binding-inputs.txt")
file(CONFIGURE OUTPUT binding-inputs.txt CONTENT "@binding_inputs@" @ONLY)
# Likewise, a page must notice when it gains or loses a catalogue.
file(GLOB catalogues CONFIGURE_DEPENDS translations/zh/*.po)
file(CONFIGURE OUTPUT catalogues.txt CONTENT "@catalogues@" @ONLY)
file(GLOB real_table CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/real/pokemon.csv")

# The pages in reading order: their sources, and the part of the book that each is in.
get_property(programs GLOBAL PROPERTY REGRESS_PROGRAMS)
set(page_sources "${CMAKE_CURRENT_SOURCE_DIR}/index.md")
set(page_parts Front)
set(chapter_ids "")
foreach(program IN LISTS programs)
  get_target_property(source ${program} REGRESS_PAGE)
  string(REGEX REPLACE "^regress-" "" id "${program}")
  string(REPLACE "-" "_" id "${id}")
  list(APPEND chapter_ids ${id})
  list(APPEND page_sources "${source}")
  list(APPEND page_parts Chapters)
endforeach()
foreach(part IN ITEMS Appendices Manual)
  string(TOLOWER ${part} folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.md)
  foreach(source IN LISTS sources)
    list(APPEND page_sources "${source}")
    list(APPEND page_parts ${part})
  endforeach()
endforeach()

# Adds the target `name`, which makes the book in the folder `out` from the `real` or `simulated`
# table, and the targets NAME-run-ID, which run one chapter for it.
function(regress_book name out data)
  set(work "${CMAKE_CURRENT_BINARY_DIR}/${name}-work")
  set(table "")
  if(data STREQUAL "real")
    set(table "${real_table}")
  endif()

  # A chapter that has gone must not leave a run for the pages to quote.
  file(GLOB runs RELATIVE "${work}/runs" "${work}/runs/*")
  foreach(id IN LISTS runs)
    if(NOT id IN_LIST chapter_ids)
      file(REMOVE_RECURSE "${work}/runs/${id}")
    endif()
  endforeach()

  # The last chapters run longest, so Ninja is to start them first.
  list(REVERSE programs)
  list(REVERSE chapter_ids)
  set(run_targets "")
  foreach(program id IN ZIP_LISTS programs chapter_ids)
    add_custom_command(OUTPUT "${work}/runs/${id}/page.json"
      COMMAND weave run "${work}/runs/${id}" $<TARGET_FILE:${program}> ${data}
      DEPENDS ${program} ${table}
      COMMENT "Running ${program}" VERBATIM)
    add_custom_target(${name}-run-${id} DEPENDS "${work}/runs/${id}/page.json")
    list(APPEND run_targets ${name}-run-${id})
  endforeach()

  # A page waits for every run, but its depfile names only the files that it has read.
  set(woven_files "")
  set(contents "")
  foreach(source part IN ZIP_LISTS page_sources page_parts)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE path)
    string(MAKE_C_IDENTIFIER "${path}" woven)
    set(woven "${work}/pages/${woven}")
    cmake_path(GET source PARENT_PATH folder)
    file(GLOB starters CONFIGURE_DEPENDS "${folder}/exercises/*.cpp")
    add_custom_command(OUTPUT "${woven}/page.html"
      COMMAND weave page "${woven}" "${source}" "${PROJECT_SOURCE_DIR}"
              "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "${work}/runs" ${data}
      DEPENDS weave "${source}" ${table} ${starters} "${CMAKE_CURRENT_BINARY_DIR}/catalogues.txt"
      DEPFILE "${woven}/page.d"
      COMMENT "Weaving ${path}" VERBATIM)
    list(APPEND woven_files "${woven}/page.html")
    list(APPEND contents "${part}=${woven}")
  endforeach()

  add_custom_command(OUTPUT "${out}/index.html"
    COMMAND weave book "${out}" "${theme}" "${assets}" "${library}" ${contents}
    DEPENDS weave ${woven_files} ${binding_inputs}
    COMMENT "Binding ${out}/index.html" VERBATIM)
  add_custom_target(${name} DEPENDS "${out}/index.html")
  add_dependencies(${name} weave ${run_targets})
endfunction()

if(real_table)
  set(data real)
else()
  set(data simulated)
endif()
regress_book(book "${PROJECT_BINARY_DIR}/book" ${data})

# The pages to install and publish, which never come from the real table.
set(shipped "${PROJECT_BINARY_DIR}/shipped-book")
if(real_table)
  regress_book(shipped-book "${shipped}" simulated)
else()
  add_custom_command(OUTPUT "${shipped}/index.html"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${shipped}"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_BINARY_DIR}/book" "${shipped}"
    DEPENDS "${PROJECT_BINARY_DIR}/book/index.html"
    COMMENT "Copying the book to ${shipped}" VERBATIM)
  add_custom_target(shipped-book DEPENDS "${shipped}/index.html")
  add_dependencies(shipped-book book)
endif()
# Sanitized chapters run slowly, so that build makes the book only on request.
set_target_properties(book shipped-book PROPERTIES EXCLUDE_FROM_ALL $<CONFIG:Sanitize>)

# page-ID renders one page alone, as preview/ID.html.
foreach(source part IN ZIP_LISTS page_sources page_parts)
  file(STRINGS "${source}" title REGEX "^@page " LIMIT_COUNT 1 ENCODING UTF-8)
  string(REGEX MATCH "^@page +([a-z0-9_]+)" found "${title}")
  set(id "${CMAKE_MATCH_1}")
  if(NOT found OR TARGET page-${id})
    continue() # Weaving or binding says what is wrong.
  endif()
  set(woven "${CMAKE_CURRENT_BINARY_DIR}/preview-work/${id}")
  add_custom_target(page-${id}
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${source}" -DPAGE=${id} "-DCHAPTERS=${chapter_ids}"
            "-DBUILD=${CMAKE_BINARY_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/run_quoted.cmake"
    COMMAND weave page "${woven}" "${source}" "${PROJECT_SOURCE_DIR}"
            "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "${CMAKE_CURRENT_BINARY_DIR}/book-work/runs" ${data}
    COMMAND weave preview "${PROJECT_BINARY_DIR}/preview" "${theme}" "${assets}" "${part}=${woven}"
    COMMENT "Making ${PROJECT_BINARY_DIR}/preview/${id}.html" USES_TERMINAL VERBATIM)
  if(id IN_LIST chapter_ids)
    add_dependencies(page-${id} book-run-${id})
  endif()
endforeach()

add_subdirectory(pdf)
add_subdirectory(translations)
add_subdirectory(web)
