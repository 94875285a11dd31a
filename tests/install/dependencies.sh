#!/usr/bin/env bash
# One run of CMake names all that is missing, and all that is too old.
# shellcheck source=tests/install/shared.sh
. "$(dirname "$0")/shared.sh"

# A system that has nothing but an old fmt and an old gnuplot.
mkdir -p old/fmt
touch old/fmt/fmt-config.cmake
echo 'set(PACKAGE_VERSION 8.1.1)' >old/fmt/fmt-config-version.cmake
printf '#!/bin/sh\necho gnuplot 5.2 patchlevel 8\n' >old/gnuplot
chmod +x old/gnuplot

! cmake -S "$REGRESS_SOURCE_DIR" -B build -G Ninja "-DCMAKE_FIND_ROOT_PATH=$scratch/old" \
  -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY "-Dfmt_DIR=$scratch/old/fmt" \
  "-DGNUPLOT_PROGRAM=$scratch/old/gnuplot" >/dev/null 2>message || fail "CMake was content"

has "fmt is version 8.1.1, but must be 9.1 or later" message
has "gnuplot is version 5.2, but must be 5.4 or later" message
for name in Boost "Boost's iostreams" FastFloat gnuplot-iostream.h lapacke.h liblapacke \
  libmd4c-html libpcre2-8 libgettextpo "MathJax 2"; do
  has "$name is missing" message
done
lacks doxygen\ is message

# Each package that the message recommends is one that ./book installs.
sed -n 's/.*(on Debian, \(.*\))/\1/p' message | while read -r package; do
  has "$package" "$REGRESS_SOURCE_DIR/book"
done
