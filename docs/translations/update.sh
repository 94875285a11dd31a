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

# literals OPTION... SOURCE...: xgettext's template, with 0 for each number of a printf.
literals() {
  xgettext --from-code=UTF-8 --language=C++ --force-po -o - "$@" |
    sed '/^#/d; /^"POT-Creation-Date/d; s/charset=CHARSET/charset=UTF-8/; s/%[tz][du]/0/g'
}

# update_extracted ID MARKED [SOURCE]...: the literals that the sources in the list MARKED give to
# phrase() and its like, and every literal of several words in each SOURCE.
update_extracted() {
  id=$1
  template=$work/$(basename "$id")
  [ -f "$zh/$id.po" ] || sed '/^$/,$d' "$zh/interface.po" >"$zh/$id.po"
  # shellcheck disable=SC2086 # The list is meant to split into words.
  literals -k -kphrase -ktranslated -ksay -kto_check -kguess -kAdvice:3 -kbad_size -ksnprintf:3 \
    $2 >"$work/marked.po"
  shift 2
  # xgettext would warn of each empty literal.
  literals --extract-all /dev/null "$@" 2>/dev/null |
    msggrep --force-po -K -e '. .' -o "$work/sentences.po"
  msgcat --force-po --use-first "$work/sentences.po" "$work/marked.po" -o "$template"
  "$weave" shown "$work/template.pot" "$template" "$zh/$id.po"
  merge "$id"
}

# What the runner says, and what the checks and results of each chapter say.
update_verdicts() {
  tests=tests/exercises
  mkdir -p "$zh/verdicts"
  update_extracted verdicts/runner "$(echo $tests/runner/*.cpp $tests/harness/*.cpp $tests/wasi/*.cpp \
    $tests/checks/*.hpp common/regress/learning/*.cpp common/regress/ublas_setup.hpp)"
  for folder in chapters/*/exercises; do
    names=$(basename -s .cpp "$folder"/*.cpp | sed 's/^[0-9]*_//')
    sources=$(for name in $names; do find $tests/checks $tests/results -name "$name.cpp"; done)
    # shellcheck disable=SC2086
    update_extracted "verdicts/$(basename "$(dirname "$folder")")" "$sources" $sources
  done
}

# The words of the live figures: every literal of a chapter's but the figures' names, and those that
# its page shows too.
update_live() {
  literals -k -ktranslated docs/web/live/live.cpp >"$work/live"
  for source in chapters/*/live.cpp; do
    id=$(basename "$(dirname "$source")" | sed 's/^[0-9]*_//')
    literals --extract-all --exclude-file="$zh/shown/$id.po" "$source" 2>/dev/null |
      msggrep --force-po --invert-match -K -e "^$id-" |
      msgcat --force-po --use-first "$work/live" - -o "$work/live"
  done
  "$weave" shown "$work/template.pot" "$work/live" "$zh/live.po"
  merge live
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
'') for part in interface verdicts live; do "update_$part"; done ;;
interface) update_interface ;;
verdicts) update_verdicts ;;
live) update_live ;;
shown) update_shown "$(dirname "$weave")/../book" ;;
*) [ -n "$found" ] || { echo "book: there is no page '$only'; name one as in PAGE.html" >&2 && exit 2; } ;;
esac
