# Installs the programs, the shipped data and the pages made from it.

# `./book` does not make the shipped pages, so installing does.
install(CODE "set(build [==[${CMAKE_BINARY_DIR}]==])")
install(SCRIPT docs/update_shipped.cmake)
install(DIRECTORY "${PROJECT_BINARY_DIR}/shipped-book/" DESTINATION "${CMAKE_INSTALL_DOCDIR}/html")

get_property(programs GLOBAL PROPERTY REGRESS_PROGRAMS)
install(TARGETS ${programs})

# By name, so that no table that a reader keeps in data/ goes with them.
install(FILES data/README.md data/beijing_pm25.csv data/lecture_test.csv data/lecture_train.csv
              data/simulated.csv
        DESTINATION "${CMAKE_INSTALL_DATADIR}/regress")
