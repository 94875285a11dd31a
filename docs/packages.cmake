# The .deb and the tarball that `./book package` makes of all that is installed.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "regress-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "Regression Evolved <regress@example.org>") # A comma would split it.
set(CPACK_PACKAGE_DESCRIPTION "A hands-on introduction to regression in C++: the book's pages, a
program for each chapter, their data, and the library that they share.
Start at /usr/share/doc/regress/html/index.html.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot-qt | gnuplot-x11")
# Only for building on the library.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
       libboost-dev libboost-filesystem-dev libboost-iostreams-dev libboost-program-options-dev
       libfmt-dev libutf8proc-dev)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++")

include(CPack)
# No source package: CPack's would take the whole folder, real table and workbook included.
file(REMOVE "${CPACK_SOURCE_OUTPUT_CONFIG_FILE}")
