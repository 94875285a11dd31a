# The site, in which the exercises are compiled and judged. Only this target needs Node.
set(installed "${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json")
add_custom_command(OUTPUT "${installed}"
  COMMAND npm ci --ignore-scripts --no-audit --no-fund
  DEPENDS package-lock.json WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  COMMENT "Installing the site's npm packages" VERBATIM)
add_custom_target(web
  COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/build.js" "${PROJECT_BINARY_DIR}"
  DEPENDS "${installed}" COMMENT "Making ${PROJECT_BINARY_DIR}/web" USES_TERMINAL VERBATIM)
add_dependencies(web shipped-book)
