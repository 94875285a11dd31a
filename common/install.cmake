# Installs the library, its CMake package and the licences.
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/regress")

install(TARGETS regress EXPORT regress-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY common/regress TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp")
install(EXPORT regress-targets NAMESPACE regress:: DESTINATION "${package_folder}")
write_basic_package_version_file(common/regress-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES common/regress-config.cmake
              "${PROJECT_BINARY_DIR}/common/regress-config-version.cmake"
        DESTINATION "${package_folder}")

# The notices of what is compiled into the library or copied into the pages, as Debian gives them.
# Other systems keep them elsewhere, and may still install for their own use.
install(FILES LICENSE TYPE DOC RENAME copyright)
set(bundled libfast-float-dev libgnuplot-iostream-dev nlohmann-json3-dev)
if(REGRESS_BOOK)
  list(APPEND bundled libjs-mathjax doxygen-awesome-css)
endif()
function(regress_install_notice file name)
  find_file(notice "share/${file}" NO_CACHE)
  if(notice)
    install(FILES "${notice}" RENAME ${name}.txt DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences")
  endif()
endfunction()
foreach(package IN LISTS bundled)
  regress_install_notice(doc/${package}/copyright ${package})
endforeach()
regress_install_notice(common-licenses/Apache-2.0 Apache-2.0)
