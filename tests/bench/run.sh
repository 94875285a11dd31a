#!/bin/sh
# Runs bench.py with the Python of the peers' environment, which it makes on first use.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
peers=${REGRESS_PEERS:-$here/../../build/peers}

if [ ! -x "$peers/bin/python" ]; then
  if ! command -v micromamba >/dev/null; then
    echo "book: the benchmarks' peers come from conda-forge. Install micromamba, or set" \
      "REGRESS_PEERS to an environment with the packages in $here/peers/packages.txt" >&2
    exit 1
  fi
  echo "Installing the peers from conda-forge in $peers" >&2
  micromamba create --yes --quiet --prefix "$peers" --override-channels --channel conda-forge \
    --file "$here/peers/packages.txt" >&2
fi
PATH=$peers/bin:$PATH exec python -B "$here/bench.py" "$@"
