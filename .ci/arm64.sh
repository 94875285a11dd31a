#!/usr/bin/env bash
# Cross-compiles the last commit in a Debian 13 of its own, and runs the tests of the library and
# of regress-fit under qemu.
set -euo pipefail

# This part runs in that system, in its copy of the checkout.
if [[ ${1:-} == --inside ]]; then
  if ! command -v qemu-aarch64 >/dev/null; then
    ./book setup
    mapfile -t asked_for < <(apt-mark showmanual 'lib*-dev')
    mapfile -t libraries < <(dpkg-query -W -f '${Package}:${Architecture}\n' "${asked_for[@]}" |
      sed -n 's/:amd64$/:arm64/p')
    sudo dpkg --add-architecture arm64
    ./book setup g++-aarch64-linux-gnu qemu-user "${libraries[@]}"
  fi
  cmake --preset default --log-level=WARNING -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64

  # The suites start regress-fit themselves, so a script stands in for it between builds.
  fit=build/bin/regress-fit
  [[ ! -f $fit.arm64 ]] || mv $fit.arm64 $fit
  suites=(tests/{library,fit}/*_test.cpp)
  mapfile -t targets < <(basename -s .cpp "${suites[@]}")
  cmake --build build --target regress-fit "${targets[@]}"
  mv $fit $fit.arm64
  # shellcheck disable=SC2016 # The script expands these.
  printf '#!/bin/sh\nexec qemu-aarch64 "$0.arm64" "$@"\n' >$fit
  chmod +x $fit
  exec ctest --preset default --parallel "$(nproc)" --tests-regex '^(library/|fit/|cases-)'
fi

cd "$(dirname "$0")/.."
systems=$PWD/build-arm64
# shellcheck source=tests/install/debian_system.sh
. tests/install/debian_system.sh
make_system cross trixie
copy_checkout cross
as_reader cross "$clone" .ci/arm64.sh --inside
