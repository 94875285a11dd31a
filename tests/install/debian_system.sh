# shellcheck shell=bash
# Minimal Debian systems, in which an ordinary user has a copy of the last commit. They need root,
# debootstrap and the network. Set `systems` to the folder that keeps them between runs.
: "${systems:?}"
clone="/home/reader/my books/regression evolved"

step() {
  echo "== [$SECONDS s] $*"
}

# Mounts and processes end with the command, so a system's folder is always safe to remove.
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
      "$@"' "$systems/$1" "${@:2}" </dev/null
}

# as_reader SYSTEM FOLDER COMMAND...
as_reader() {
  step "${*:3}"
  inside "$1" runuser -u reader -- env --chdir "$2" PATH=/usr/local/bin:/usr/bin:/bin \
    ${REGRESS_OUTSIDE_DATA:+REGRESS_OUTSIDE_DATA=/srv/data} "${@:3}"
}

# make_system SYSTEM RELEASE: Debian's essential packages, apt and sudo, with the mirror and the
# network settings of the host. A system that is whole already is kept.
make_system() {
  local root=$systems/$1 mirror proxy=${http_proxy:-}
  [[ ! -f $root/etc/sudoers.d/reader ]] || return 0
  if [[ $EUID != 0 ]] || ! command -v debootstrap >/dev/null; then
    echo "$0: run this as root, with the package debootstrap installed" >&2
    exit 2
  fi
  step "making a minimal $2 in $root"
  install -d -m 700 "$systems" # Its sudo is not for the host's users.
  rm -rf --one-file-system "$root"
  # shellcheck disable=SC2016 # apt expands this.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  eval "$(apt-config shell proxy Acquire::http::Proxy)"
  isolated env ${proxy:+"http_proxy=$proxy"} debootstrap --variant=minbase --include=sudo \
    "$2" "$root" ${mirror:+"$mirror"} | sed -n '/^[EW]:/p'
  {
    apt-config dump Acquire::http Acquire::https Acquire::Check-Date Acquire::Check-Valid-Until
    [[ -z $proxy ]] || echo "Acquire::http::Proxy \"$proxy\";"
  } >"$root/etc/apt/apt.conf.d/90host"
  cp /etc/hosts "$root/etc/hosts"
  echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/scratch" # Nothing here need survive a crash.
  inside "$1" useradd --create-home reader
  echo 'reader ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/reader"
}

# copy_checkout SYSTEM: the last commit and the outside data. Files that have not changed keep
# their times. The host's git does it, so that the system has none until ./book asks for it.
copy_checkout() {
  local root=$systems/$1
  mkdir -p "$root$clone"
  GIT_INDEX_FILE=$root/git-index git -C "$(dirname "${BASH_SOURCE[0]}")/../.." \
    -c core.checkStat=minimal -c core.trustCTime=false --work-tree "$root$clone" \
    read-tree -u --reset HEAD
  rm -rf "$root/srv/data" "$root$clone/data/real"
  [[ -z ${REGRESS_OUTSIDE_DATA:-} ]] || cp -rL "$REGRESS_OUTSIDE_DATA" "$root/srv/data"
  inside "$1" chown -R reader: /home/reader /srv
}
