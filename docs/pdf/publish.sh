#!/bin/sh
# publish.sh BOOK PDFS SITE: gives each edition on the site its PDF, and a link to it in the sidebar.
# A PDF that is missing, or older than the book, is left out.
set -eu

for edition in en zh; do
  name=regression-evolved-$edition.pdf
  folder=$3/${edition#en}
  if [ -z "$(find "$2/$name" -newer "$1/index.html" 2>/dev/null)" ]; then
    echo "The site is without $name. To include it, run ./book pdf first." >&2
    continue
  fi
  cp "$2/$name" "$folder"
  sed -i "0,/<p class=\"part\">/s||<ul><li><a href=\"$name\"><span>PDF</span></a></li></ul>\n&|" "$folder"/*.html
done
