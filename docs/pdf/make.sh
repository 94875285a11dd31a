#!/bin/sh
# make.sh BOOK EDITION PDF VERSION: prints one edition (en or zh) of a built book. The PDF is replaced
# only when the new one is whole.
set -eu

here=$(dirname "$0")
book=$1
edition=$2
pdf=$3
version=$4
out=$(dirname "$pdf")

fail() {
  printf 'book: %s\n' "$1" >&2
  exit 1
}

mkdir -p "$out"
work=$(mktemp -d "$(cd "$out" && pwd)/draft.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
cp -R "$book/." "$work"

# Chromium refuses to run as root with its sandbox. Hinting would make text wider on screen than in print.
browse() {
  [ "$(id -u)" != 0 ] || set -- --no-sandbox "$@"
  chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --host-resolver-rules='MAP * ~NOTFOUND' \
    --font-render-hinting=none --user-data-dir="$work/profile" "$@" 2>"$work/log" ||
    fail "Chromium failed: $(tail -n 5 "$work/log")"
}

# Prints whole.html, and writes a style sheet that tells each link the page number of its target.
print_and_number() {
  browse --no-pdf-header-footer --generate-pdf-document-outline --print-to-pdf="$work/book.pdf" \
    "$folder/whole.html"
  pdfinfo -dests "$work/book.pdf" >"$work/targets" || fail "Chromium printed nothing: $(tail -n 5 "$work/log")"
  sed -n 's/^ *\([0-9]*\) .* "\(.*\)"$/[href="#\2"] { --folio: "\1"; }/p' "$work/targets" | sort >"$1"
}

folder=$work/${edition#en}
[ -f "$folder/index.html" ] || fail "$book has no edition '$edition'"
mkdir "$work/pdf"
cp "$here"/*.js "$book/wrapping.js" "$work/pdf"
cp "$here/pdf.css" "$here/../../LICENSE" "$folder"
# The pages are measured on a screen, which must look as the paper will.
sed -i 's/@media screen/@media speech/' "$work"/*.css
scripts=$(realpath --relative-to="$folder" "$work/pdf")
sed -e '/<script/d; s/ media="print"//' -e "s/<html /&class=\"light-mode\" data-version=\"$version\" /" \
  -e 's|</head>|<link rel="stylesheet" href="pdf.css"><link rel="stylesheet" href="folios.css">&|' \
  -e "s|</body>|<script src=$scripts/wrapping.js></script><script type=module src=$scripts/assemble.js></script>&|" \
  "$folder/index.html" >"$folder/start.html"
browse --allow-file-access-from-files --virtual-time-budget=600000 --dump-dom "$folder/start.html" \
  >"$folder/whole.html"
outcome=$(sed -n 's/^<html.* data-outcome="\([^"]*\)".*/\1/p' "$folder/whole.html")
[ "$outcome" = ready ] || fail "could not assemble the edition '$edition': ${outcome:-it did not finish}"

print_and_number "$folder/folios.css"
print_and_number "$work/again.css"
cmp -s "$folder/folios.css" "$work/again.css" || fail "filling in the page numbers moved the pages"
mv "$work/book.pdf" "$pdf"
