#!/usr/bin/env bash
# FetchContent from a local git URL builds the library and nothing of the book.
# shellcheck source=tests/install/shared.sh
. "$(dirname "$0")/shared.sh"

# A repository of the files as they are now, whatever git knows of the checkout.
unset "${!GIT_@}"
export GIT_CONFIG_GLOBAL=/dev/null
mkdir origin
tar -C "$REGRESS_SOURCE_DIR" --exclude data/real -c CMakeLists.txt LICENSE chapters common data \
  docs figures tests | tar -C origin -x --no-same-owner
git -C origin init --quiet --initial-branch main
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.org commit --quiet --message Copy

page=$REGRESS_SOURCE_DIR/docs/manual/e_installing.md
write_example "$page"
fenced "$page" cmake 2 | sed "s|/path/to/the/checkout|$scratch/origin|" >fetch.cmake
fenced "$page" cmake 1 |
  sed -e '/^find_package/r fetch.cmake' -e '/^find_package/d' >example/CMakeLists.txt
add_release_check
# A Release build for its NDEBUG. Without optimisation it is quick, and inlines no checks.
check_example -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG
example/build/release_check

! grep -iE '^[^=]*(doxygen|mathjax|md4c|unit_test)' example/build/CMakeCache.txt ||
  fail "it looked for what only the book needs"
lacks /chapters/ example/build/compile_commands.json
cmake --install example/build --prefix "$scratch/prefix"
[[ ! -e prefix ]] || fail "installing the example installed the library"
