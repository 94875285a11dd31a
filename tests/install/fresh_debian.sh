#!/usr/bin/env bash
# Proves that ./book installs all that it needs, and that the .deb declares all that it needs, each
# in a minimal Debian. It tests the last commit, and needs root, debootstrap and the network.
#
# Usage: tests/install/fresh_debian.sh RELEASE [--book-only | OPTION...]
# RELEASE is a name such as trixie, and the options go to `./book test`. The systems stay in
# build-RELEASE for the next run; remove that to start afresh.
# If REGRESS_OUTSIDE_DATA is set, its real table is stored before packaging, and must not show.
set -euo pipefail
release=${1:?name a release of Debian, such as trixie}
shift
systems=$(realpath "$(dirname "$0")/../..")/build-$release
# shellcheck source=tests/install/debian_system.sh
. "$(dirname "$0")/debian_system.sh"

make_system minimal "$release"
[[ -d $systems/source ]] || cp -a "$systems/minimal" "$systems/source"
copy_checkout source

echo 'set(CMAKE_COMPILE_WARNING_AS_ERROR ON)' >"$systems/source/srv/strict.cmake"
as_reader source "$clone" CMAKE_TOOLCHAIN_FILE=/srv/strict.cmake ./book
[[ ${1:-} != --book-only ]] || exit 0

as_reader source "$clone" ./book exercise list
verdict=passed
as_reader source "$clone" ./book test "$@" || verdict="FAILED in ./book test"
[[ -z ${REGRESS_OUTSIDE_DATA:-} ]] || as_reader source "$clone" ./book data /srv/data/pokemon.csv
as_reader source "$clone" sudo cmake --install build --prefix /opt/regress
as_reader source "$clone" sh -c '! find build -user root | grep .'
as_reader source "$clone" ./book package

rm -rf --one-file-system "$systems/binary"
cp -a "$systems/minimal" "$systems/binary"
install -m 644 "$systems/source$clone"/build/packages/*.deb "$systems/binary/tmp/regress.deb"
cp "$systems/source$clone"/{tests/install/shared.sh,docs/manual/e_installing.md} "$systems/binary/tmp"
programs=$(cd "$systems/source$clone/build/bin" && echo regress-*)

as_reader binary / sudo apt-get update -qq
as_reader binary / sudo -E apt-get install -y -qq --no-install-recommends /tmp/regress.deb
as_reader binary /home/reader bash -c ". /tmp/shared.sh; check_installation /usr $programs"

# Reinstalling would not add what the package recommends, which must be enough for the library.
as_reader binary / sudo dpkg --remove regress
as_reader binary / sudo -E apt-get install -y -qq /tmp/regress.deb
as_reader binary / sudo -E apt-get install -y -qq --no-install-recommends cmake g++ ninja-build
as_reader binary / bash -c '. /tmp/shared.sh; write_example /tmp/e_installing.md; check_example'
step "$verdict"
[[ $verdict == passed ]]
