#!/usr/bin/env bash
# Lints every script that unchecked.txt does not list, and checks the types of those outside tests/.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools=.ci/lint/node_modules

# scripts PATHSPEC...
scripts() {
  git ls-files --cached --others --exclude-standard "$@" | grep -vxFf .ci/lint/unchecked.txt || true
}

for folder in .ci/lint docs/web; do
  [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
    npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund --silent
done
scripts '*.js' '*.mjs' | xargs "$tools/.bin/eslint" --config .ci/lint/eslint.config.js

# tsc also reports on what a script imports. Its lines about the unchecked scripts are dropped.
mapfile -t typed < <(scripts '*.js' '*.mjs' ':!tests')
said=$("$tools/.bin/tsc" --checkJs --strict --noEmit --skipLibCheck --pretty false --target es2022 \
  --module esnext --moduleResolution bundler --lib es2023,dom,dom.iterable,webworker \
  --typeRoots "$tools/@types" --types node "${typed[@]}") || [[ $said == *"error TS"* ]]
if grep 'error TS' <<<"$said" | grep -vf <(sed 's/.*/^&(/' .ci/lint/unchecked.txt); then
  exit 1
fi

# Debian 12 has no Ruff.
if [[ -n $(scripts '*.py') ]]; then
  [[ -d build-lint/bin ]] || micromamba create --yes --quiet --prefix "$PWD/build-lint" \
    --override-channels --channel conda-forge ruff mypy
  scripts '*.py' | xargs build-lint/bin/ruff check --no-cache
  scripts '*.py' ':!tests' | xargs -r build-lint/bin/mypy --strict --cache-dir build-lint/cache
fi
