# Finds all that the build needs, and names everything that is missing or too old in one message.
set(lacking "")

# CMake would also look in an active conda environment, and beside each folder on PATH. Libraries
# from there do not link with the system's, so only CMAKE_PREFIX_PATH may add places.
list(REMOVE_ITEM CMAKE_SYSTEM_PREFIX_PATH "$ENV{CONDA_PREFIX}")
set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)

# Notes `what` as lacking unless `found`. A version found, and the least that will do, may follow.
function(regress_check what debian_package found)
  if(NOT found)
    string(APPEND lacking "  ${what} is missing (on Debian, ${debian_package})\n")
  elseif(ARGC GREATER 4 AND ARGV3 VERSION_LESS ARGV4)
    string(APPEND lacking "  ${what} is version ${ARGV3}, but must be ${ARGV4} or later\n")
  endif()
  set(lacking "${lacking}" PARENT_SCOPE)
endfunction()

macro(regress_need_package name least debian_package)
  find_package(${name} CONFIG QUIET)
  regress_check(${name} ${debian_package} "${${name}_FOUND}" "${${name}_VERSION}" ${least})
endmacro()

macro(regress_need_boost component debian_package)
  find_package(Boost CONFIG QUIET COMPONENTS ${component})
  regress_check("Boost's ${component}" ${debian_package} "${Boost_FOUND}")
endmacro()

macro(regress_need_header variable header debian_package)
  find_path(${variable} ${header} PATH_SUFFIXES ${ARGN})
  regress_check(${header} ${debian_package} "${${variable}}")
  if(${variable})
    include_directories(SYSTEM "${${variable}}")
  endif()
endmacro()

macro(regress_need_library variable name debian_package)
  find_library(${variable} ${name})
  regress_check(lib${name} ${debian_package} "${${variable}}")
endmacro()

macro(regress_need_program variable name least debian_package)
  find_program(${variable} ${name} HINTS ENV PATH)
  execute_process(COMMAND "${${variable}}" --version OUTPUT_VARIABLE version ERROR_QUIET)
  string(REGEX MATCH "[0-9]+(\\.[0-9]+)+" version "${version}")
  regress_check(${name} ${debian_package} "${version}" "${version}" ${least})
endmacro()

find_package(Threads REQUIRED)
regress_need_package(Boost 1.74 libboost-dev)
regress_need_boost(filesystem libboost-filesystem-dev)
regress_need_boost(iostreams libboost-iostreams-dev)
regress_need_boost(program_options libboost-program-options-dev)
regress_need_package(fmt 9.1 libfmt-dev)
regress_need_package(nlohmann_json 3.11 nlohmann-json3-dev)
regress_need_package(FastFloat 3.9 libfast-float-dev)
regress_need_header(GNUPLOT_IOSTREAM_INCLUDE_DIR gnuplot-iostream.h libgnuplot-iostream-dev)
regress_need_header(UTF8PROC_INCLUDE_DIR utf8proc.h libutf8proc-dev)
regress_need_library(UTF8PROC_LIBRARY utf8proc libutf8proc-dev)
find_library(ICONV_LIBRARY iconv) # With glibc there is none, as iconv is in the C library.

if(REGRESS_BOOK)
  regress_need_boost(unit_test_framework libboost-test-dev)
  regress_need_header(LAPACKE_INCLUDE_DIR lapacke.h liblapacke-dev openblas)
  regress_need_library(LAPACKE_LIBRARY lapacke liblapacke-dev)
  regress_need_header(MD4C_INCLUDE_DIR md4c-html.h libmd4c-dev)
  regress_need_library(MD4C_HTML_LIBRARY md4c-html libmd4c-html0-dev)
  regress_need_header(PCRE2_INCLUDE_DIR pcre2.h libpcre2-dev)
  regress_need_library(PCRE2_LIBRARY pcre2-8 libpcre2-dev)
  regress_need_header(GETTEXTPO_INCLUDE_DIR gettext-po.h libgettextpo-dev)
  regress_need_library(GETTEXTPO_LIBRARY gettextpo libgettextpo-dev)
  regress_need_program(GNUPLOT_PROGRAM gnuplot 5.4 gnuplot-nox)
  regress_need_program(DOXYGEN_PROGRAM doxygen 1.9.4 doxygen)

  find_path(MATHJAX_FOLDER MathJax.js PATH_SUFFIXES share/javascript/mathjax share/mathjax)
  regress_check("MathJax 2" libjs-mathjax "${MATHJAX_FOLDER}")
  find_file(AWESOME_CSS doxygen-awesome.css PATH_SUFFIXES share/doxygen-awesome-css)
  regress_check(doxygen-awesome.css doxygen-awesome-css "${AWESOME_CSS}")
endif()

unset(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH)

if(lacking)
  message(FATAL_ERROR "This system lacks what the build needs:\n${lacking}"
          "If you have it in an unusual place, add that place to CMAKE_PREFIX_PATH.")
endif()
