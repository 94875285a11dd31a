# What find_package(regress) reads. The library is static, so its users link all that it uses.
include(CMakeFindDependencyMacro)
find_dependency(Boost 1.74 COMPONENTS filesystem iostreams program_options)
find_dependency(fmt)
find_dependency(Threads)

foreach(regress_needs IN ITEMS lapacke openblas utf8proc)
  find_library(regress_${regress_needs}_LIBRARY ${regress_needs})
  if(NOT regress_${regress_needs}_LIBRARY)
    set(regress_FOUND FALSE)
    set(regress_NOT_FOUND_MESSAGE "regress needs the development files of lib${regress_needs}.")
    return()
  endif()
endforeach()

if(NOT TARGET regress::regress)
  include("${CMAKE_CURRENT_LIST_DIR}/regress-targets.cmake")
  target_link_libraries(regress::regress INTERFACE
    "${regress_lapacke_LIBRARY}" "${regress_openblas_LIBRARY}" "${regress_utf8proc_LIBRARY}")
endif()
