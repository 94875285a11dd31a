#!/usr/bin/env bash
# Proves that ./book installs all that it needs, and that the .deb declares all that it needs, each
# in a minimal Debian 12. It tests the last commit, and needs root, debootstrap and the network.
#
# Usage: tests/install/fresh_debian.sh [OPTION]...     The options go to `./book test`.
# If REGRESS_OUTSIDE_DATA is set, its real table is stored before packaging, and must not show.
set -euo pipefail

checkout=$(realpath "$(dirname "$0")/../..")
clone="/home/reader/my books/regression evolved"

step() {
  echo "== [$SECONDS s] $*"
}

# Mounts and processes end with the command. So none exists when the scratch folder is removed.
isolated() {
  unshare --mount --propagation private --pid --kill-child --mount-proc "$@"
}

# inside SYSTEM COMMAND...: runs as root there, on the device files that debootstrap made.
# It uses pivot_root because the kernel refuses Chromium its sandbox in a chroot.
inside() {
  # shellcheck disable=SC2016 # The inner shell expands these.
  isolated env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
    sh -ec '
      mount --bind "$0" "$0"
      cd "$0"
      mount -t proc proc proc
      mount -t sysfs -o ro sysfs sys
      mount -t tmpfs tmpfs dev/shm
      mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts
      pivot_root . mnt
      umount --lazy /mnt
      "$@"' "$scratch/$1" "${@:2}" </dev/null
}

# as_reader SYSTEM FOLDER COMMAND...
as_reader() {
  step "${*:3}"
  inside "$1" runuser -u reader -- env --chdir "$2" PATH=/usr/local/bin:/usr/bin:/bin "${@:3}"
}

# Debian's essential packages, apt and sudo, with the mirror and the network settings of the host.
make_system() {
  local root=$scratch/$1 mirror proxy=${http_proxy:-}
  # shellcheck disable=SC2016 # apt expands this.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Codename: bookworm' |
    sed -n 1p)
  eval "$(apt-config shell proxy Acquire::http::Proxy)"
  isolated env ${proxy:+"http_proxy=$proxy"} debootstrap --variant=minbase --include=sudo \
    bookworm "$root" "${mirror:-http://deb.debian.org/debian}" | sed -n '/^[EW]:/p'
  {
    apt-config dump Acquire::http Acquire::https Acquire::Check-Date Acquire::Check-Valid-Until
    [[ -z $proxy ]] || echo "Acquire::http::Proxy \"$proxy\";"
  } >"$root/etc/apt/apt.conf.d/90host"
  cp /etc/hosts "$root/etc/hosts"
  echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/scratch" # Nothing here need survive a crash.
  inside "$1" useradd --create-home reader
  echo 'reader ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/reader"
}

if [[ $EUID != 0 ]] || ! command -v debootstrap >/dev/null; then
  echo "$0: run this as root, with the package debootstrap installed" >&2
  exit 2
fi
scratch=$(mktemp -d "${TMPDIR:-/var/tmp}/regress-debian.XXXXXX")
trap 'rm -rf --one-file-system "$scratch"' EXIT

step "making two minimal systems in $scratch"
make_system source
cp -a "$scratch/source" "$scratch/binary"

# The host's git makes the clone, so that the system has none until ./book asks for it.
git clone --quiet --no-local "$checkout" "$scratch/source$clone"
inside source chown -R reader: /home/reader

as_reader source "$clone" ./book
as_reader source "$clone" ./book exercise list
verdict=passed
as_reader source "$clone" ./book test "$@" || verdict="FAILED in ./book test"
if [[ -n ${REGRESS_OUTSIDE_DATA:-} ]]; then
  install -m 644 "$REGRESS_OUTSIDE_DATA/pokemon.csv" "$scratch/source/tmp"
  as_reader source "$clone" ./book data /tmp/pokemon.csv
fi
as_reader source "$clone" sudo cmake --install build
as_reader source "$clone" sh -c '! find build -user root | grep .'
as_reader source "$clone" ./book package

install -m 644 "$scratch/source$clone"/build/packages/*.deb "$scratch/binary/tmp/regress.deb"
cp "$scratch/source$clone"/{tests/install/shared.sh,docs/manual/e_installing.md} "$scratch/binary/tmp"
programs=$(cd "$scratch/source$clone/build/bin" && echo regress-*)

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
