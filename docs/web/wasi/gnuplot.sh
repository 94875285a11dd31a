#!/bin/sh
# Makes gnuplot.wasm in the build's docs/web. gnuplot's licence puts conditions on a binary of
# changed source, so none is changed: what WASI lacks comes from gnuplot_libc.h.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
usr=$PWD/usr
source=$PWD/sources/gnuplot
rm -rf gnuplot
mkdir gnuplot
cd gnuplot

# configure wants the makefiles of the folders that Debian has left out.
for folder in src/beos demo/plugin; do
  mkdir -p "$source/$folder"
  touch "$source/$folder/Makefile.in"
done

emulated="-D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_GETPID"
libraries="-lsetjmp -lwasi-emulated-signal -lwasi-emulated-process-clocks -lwasi-emulated-getpid -lc"
"$source/configure" --quiet --host=wasm32-wasi --disable-dependency-tracking --disable-plugins \
  --disable-wxwidgets --disable-history-file --without-x --without-qt --without-cairo --without-gd \
  --without-lua --without-libcerf --without-latex --without-readline \
  CC="clang-22 --target=wasm32-wasip1 --sysroot=$usr" CPPFLAGS="$emulated" \
  CFLAGS="-O2 -w -mllvm -wasm-enable-sjlj" \
  LDFLAGS="-nodefaultlibs -s -Wl,--stack-first,-z,stack-size=524288" \
  LIBS="$libraries $usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a" >configure.log 2>&1 ||
  { cat configure.log >&2 && exit 1; }
sed -i '/#define READLINE/d' config.h
# The C++ linker is only for wxWidgets and Qt.
# shellcheck disable=SC2016 # make fills these in.
make --silent -C src gnuplot CPPFLAGS="$emulated -include $here/gnuplot_libc.h" \
  'CXXLD=$(CC)' CXXFLAGS=
cp src/gnuplot ../gnuplot.wasm
