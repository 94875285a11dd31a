#!/bin/sh
# update.sh WEAVE [PAGE]: brings the catalogues in zh/ up to date with the English, and lists the
# messages that they lack. A page of the manual gets a catalogue only by being named.
# The PAGE `shown` stands for zh/shown/, which is made from the built book.
set -eu
weave=$1
only=${2:-}
[ $# -le 2 ] || { echo "book: translations takes one page" >&2 && exit 2; }
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
zh=docs/translations/zh

# merge ID: with no places or dates, so that a catalogue changes only where its messages do.
merge() {
  msgmerge --quiet --previous --no-location "$zh/$1.po" "$work/template.pot" -o "$work/merged.po"
  msgattrib --no-obsolete --no-wrap --force-po "$work/merged.po" -o "$work/new.po"
  cmp -s "$work/new.po" "$zh/$1.po" || mv "$work/new.po" "$zh/$1.po"
  printf '%s: ' "$zh/$1.po" >&2
  msgfmt --statistics -o /dev/null "$zh/$1.po"
}

# The words of the weaver and the theme, the parts of the book, and the sliders' labels.
update_interface() {
  {
    grep -o '(([^)]*))' docs/theme/header.html | tr -d '()'
    printf '%s\n' Chapters Appendices Manual Reference Source
  } | sed 's/.*/phrase("&");/' >"$work/theme.cpp"
  xgettext --from-code=UTF-8 --keyword --keyword=phrase --keyword=slider:2 -o - \
    "$work/theme.cpp" docs/weave/*.cpp chapters/*/*.cpp |
    sed '/^"POT-Creation-Date/d; s/charset=CHARSET/charset=UTF-8/' >"$work/template.pot"
  merge interface
  msgattrib --no-wrap --clear-fuzzy --empty "$zh/interface.po" | msgattrib --no-wrap --untranslated |
    sed -n "s|^msgid \"\(..*\)\"|$zh/interface.po: \1|p"
}

# What the built pages show beside their prose. A label stays when these pages lack it, since a
# run on the other table may print it.
update_shown() {
  mkdir -p "$zh/shown"
  for page in "$1"/zh/*.html; do
    id=shown/$(basename "$page" .html)
    [ -f "$zh/$id.po" ] || sed '/^$/,$d' "$zh/interface.po" >"$zh/$id.po"
    "$weave" shown "$work/now.pot" "$1/$(basename "$page")" "$zh/$id.po"
    msggrep --force-po --invert-match -X -e '^Comment' "$zh/$id.po" -o "$work/labels.po"
    msgcat --force-po --use-first "$work/now.pot" "$work/labels.po" -o "$work/template.pot"
    if grep -q '^#\.' "$work/template.pot"; then merge "$id"; else rm "$zh/$id.po"; fi
  done
}

found=
for source in docs/index.md chapters/*/*.cpp docs/appendices/*.md docs/manual/*.md; do
  [ -f "$source" ] || continue
  id=$(sed -n '/^@page /{s/^@page  *\([a-z0-9_]*\).*/\1/p;q;}' "$source")
  if [ -z "$id" ] || [ "${only:-$id}" != "$id" ]; then continue; fi
  found=yes
  if [ ! -f "$zh/$id.po" ]; then
    case $only$source in docs/manual/*) continue ;; esac
    sed '/^$/,$d' "$zh/interface.po" >"$zh/$id.po" # Its header.
  fi
  "$weave" messages "$work/template.pot" "$source" .
  merge "$id"
done
case $only in
'' | interface) update_interface ;;
shown) update_shown "$(dirname "$weave")/../book" ;;
*) [ -n "$found" ] || { echo "book: there is no page '$only'; name one as in PAGE.html" >&2 && exit 2; } ;;
esac
