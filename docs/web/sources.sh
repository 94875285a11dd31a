#!/bin/sh
# Unpacks, in the folder sources/, the upstream source of the system's own gnuplot, fmt, utf8proc
# and Boost.ProgramOptions, which the site compiles for WebAssembly. apt gets lists of its own for
# this, so it needs no root and changes nothing on the system.
set -eu
rm -rf sources
mkdir -p sources/apt/lists/partial
cd sources/apt

for origin in Debian Ubuntu; do
  # shellcheck disable=SC2016 # apt fills these in.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Identifier: Packages' "Origin: $origin"
done | sort -u >sources.list
if [ ! -s sources.list ]; then
  echo "book: the site needs Debian's source packages, and apt lists none. Run: apt-get update" >&2
  exit 1
fi
own_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User=root "$@"
}
boost=$(dpkg-query -W -f '${Version}' libboost-dev | cut -d . -f 1,2)
own_apt update
own_apt source --download-only gnuplot fmtlib utf8proc "boost$boost"

for name in gnuplot fmtlib utf8proc; do
  mkdir "../$name"
  tar xf "$name"_*.orig.tar.*z -C "../$name" --strip-components 1
done
mkdir ../boost
tar xf boost*.orig.tar.*z -C ../boost --strip-components 4 --wildcards '*/libs/program_options/src'
cd ..
rm -rf apt
touch unpacked
