#!/usr/bin/env bash
# The .deb and the tarball hold the same working installation, and the .deb says what it needs.
# shellcheck source=tests/install/shared.sh
. "$(dirname "$0")/shared.sh"

cpack --config "$REGRESS_BUILD_DIR/CPackConfig.cmake" -B "$scratch/packages"
mkdir tarball
tar -C tarball --strip-components 1 -xf packages/*.tar.gz
dpkg-deb --extract packages/*.deb deb
diff --recursive tarball deb/usr
check_installation "$scratch/tarball" "$@"
check_self_contained tarball

dpkg-deb --field packages/*.deb Depends >depends
for package in gnuplot-nox libc6 libfmt libboost-program-options; do
  has "$package" depends
done
dpkg-deb --field packages/*.deb Recommends >recommends
has libboost-dev recommends
