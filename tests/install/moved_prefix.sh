#!/usr/bin/env bash
# `cmake --install`, then a move: the programs named run, and find_package finds the library.
# shellcheck source=tests/install/shared.sh
. "$(dirname "$0")/shared.sh"

cmake --install "$REGRESS_BUILD_DIR" --prefix "$scratch/first place" >/dev/null
prefix="$scratch/second place"
mv "first place" "$prefix"
check_installation "$prefix" "$@"
check_self_contained "$prefix"
lacks "first place" "$prefix"

# Any table of 75 rows shows that the programs look beside themselves.
mkdir "$prefix/share/regress/real"
cp "$prefix/share/regress/simulated.csv" "$prefix/share/regress/real/pokemon.csv"
"$prefix/bin/regress-species" --data real --no-figures >/dev/null

write_example "$REGRESS_SOURCE_DIR/docs/manual/e_installing.md"
add_release_check
check_example "-DCMAKE_PREFIX_PATH=$prefix" -DCMAKE_BUILD_TYPE=Release
has "$prefix/include" flags
example/build/release_check

cmake example/build -DCMAKE_CXX_STANDARD=20
cmake --build example/build --target line >cxx20.log || has "regress needs C++17" cxx20.log
