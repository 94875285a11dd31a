# What find_package(regress) reads. The library is static, so its users link all that it uses.
include(CMakeFindDependencyMacro)
# Not beside the folders on PATH, where a conda environment would offer other versions.
find_dependency(Boost 1.74 CONFIG COMPONENTS filesystem iostreams program_options
                NO_SYSTEM_ENVIRONMENT_PATH)
find_dependency(fmt NO_SYSTEM_ENVIRONMENT_PATH)
find_dependency(Threads)

find_library(regress_utf8proc_LIBRARY utf8proc NO_SYSTEM_ENVIRONMENT_PATH)
if(NOT regress_utf8proc_LIBRARY)
  set(regress_FOUND FALSE)
  set(regress_NOT_FOUND_MESSAGE "regress needs the development files of libutf8proc.")
  return()
endif()

if(NOT TARGET regress::regress)
  include("${CMAKE_CURRENT_LIST_DIR}/regress-targets.cmake")
  target_link_libraries(regress::regress INTERFACE "${regress_utf8proc_LIBRARY}")
  find_library(regress_iconv_LIBRARY iconv NO_SYSTEM_ENVIRONMENT_PATH) # With glibc there is none.
  if(regress_iconv_LIBRARY)
    target_link_libraries(regress::regress INTERFACE "${regress_iconv_LIBRARY}")
  endif()
endif()
