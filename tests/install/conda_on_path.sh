#!/usr/bin/env bash
# An active conda environment lends the build no library, unless CMAKE_PREFIX_PATH names it.
# shellcheck source=tests/install/shared.sh
. "$(dirname "$0")/shared.sh"

mkdir -p conda/{bin,include,lib/cmake/fmt}
touch conda/include/{iconv.h,utf8proc.h} conda/lib/lib{iconv,utf8proc}.so
echo 'add_library(fmt::fmt INTERFACE IMPORTED)' >conda/lib/cmake/fmt/fmt-config.cmake
echo 'set(PACKAGE_VERSION 99)' >conda/lib/cmake/fmt/fmt-config-version.cmake

# configure FOLDER [OPTION]: keeps the places that CMake found in FOLDER.found.
configure() {
  CONDA_PREFIX=$scratch/conda PATH=$scratch/conda/bin:$PATH \
    cmake -S "$REGRESS_SOURCE_DIR" -B "$1" -G Ninja -DREGRESS_BOOK=OFF "${@:2}" >/dev/null
  grep -E '_(DIR|LIBRARY):' "$1/CMakeCache.txt" >"$1.found"
}

configure plain
lacks "$scratch/conda" plain.found
configure asked "-DCMAKE_PREFIX_PATH=$scratch/conda"
has "$scratch/conda/lib/cmake/fmt" asked.found
has "$scratch/conda/lib/libiconv.so" asked.found
