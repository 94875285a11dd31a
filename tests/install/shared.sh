# shellcheck shell=bash
# What the installation tests share. Sourcing it moves into a scratch folder with a space in its
# name, which is removed at the end.
set -euo pipefail
unset REGRESS_REAL_TABLE DESTDIR
scratch=$(mktemp -d "${TMPDIR:-/tmp}/regress install.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# has TEXT FILE
has() {
  grep -qF -- "$1" "$2" || fail "$2 lacks '$1'. It begins: $(head -c 2000 "$2")"
}

# lacks TEXT FILE-OR-FOLDER
lacks() {
  [[ -e $2 ]] || fail "there is no $2"
  ! grep -rlF -- "$1" "$2" || fail "'$1' is in the files above"
}

# check_installation PREFIX PROGRAM...: all is there, the programs run, and the data is simulated.
check_installation() {
  local prefix=$1 doc=$1/share/doc/regress program
  for program in "${@:2}"; do
    "$prefix/bin/$program" --out "figures/$program" >/dev/null || fail "$program did not run"
    compgen -G "figures/$program/*.svg" >/dev/null || fail "$program drew nothing"
  done
  has cp_new "$prefix/share/regress/simulated.csv"
  has "built from the simulated table" "$doc/html/index.html"
  has MathJax.Hub "$doc/html/mathjax/MathJax.js"
  has "MIT License" "$doc/copyright"
  has "MathJax Consortium" "$doc/licences/libjs-mathjax.txt"
  has "MIT" "$doc/licences/doxygen-awesome-css.txt"
  has "Apache License" "$doc/licences/Apache-2.0.txt"

  ! "$prefix/bin/regress-species" --data real 2>message || fail "the real table was installed"
  has "$prefix/share/regress/real/pokemon.csv" message
  has REGRESS_REAL_TABLE message
}

# check_self_contained FOLDER: nothing in it leads to the checkout or the build, or holds the first
# row of the real table.
check_self_contained() {
  # Only debugging information, in a build that has it, may name the sources.
  strip -S "$1"/bin/* "$(find "$1" -name libregress.a)"
  lacks "$REGRESS_SOURCE_DIR/" "$1"
  lacks "$REGRESS_BUILD_DIR/" "$1"
  ! find "$1" -type l | grep . || fail "the files above are links"
  local table
  for table in "$REGRESS_SOURCE_DIR/data/real" "${REGRESS_OUTSIDE_DATA:-}"; do
    if [[ -f $table/pokemon.csv ]]; then
      lacks "$(sed -n '2{s/\r//;p}' "$table/pokemon.csv")" "$1"
    fi
  done
}

# fenced PAGE LANGUAGE N: the page's Nth block of code in that language.
fenced() {
  awk -v opening="\`\`\`$2" -v wanted="$3" '
    /^```/ { inside = $0 == opening && ++seen == wanted; next }
    inside' "$1"
}

# write_example PAGE: makes the manual's project in example/.
write_example() {
  mkdir example
  fenced "$1" cmake 1 >example/CMakeLists.txt
  fenced "$1" cpp 1 >example/main.cpp
}

# check_example [CMAKE OPTION]...: it builds, and finds the lecture's line.
check_example() {
  cmake -S example -B example/build -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
  cmake --build example/build
  example/build/line >printed
  has "b = -188.4, w = 2.7" printed

  grep '"command".*example/main.cpp' example/build/compile_commands.json >flags
  ! grep -E -- ' -(W|U|O2|f)' flags || fail "the book's flags reached the example"
}

# Adds to the example a program that must pass when it is built with NDEBUG.
add_release_check() {
  cp "$REGRESS_SOURCE_DIR/tests/install/release_check.cpp" example
  cat >>example/CMakeLists.txt <<'END'
add_executable(release_check release_check.cpp)
target_link_libraries(release_check PRIVATE regress::regress)
END
}
