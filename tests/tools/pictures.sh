#!/bin/sh
# Makes docs/pictures/ afresh. `make pictures` runs it.
set -eu
export SOURCE_DATE_EPOCH=1800000000 PATH="$KROPKI_BUILD:$PATH"
pictures=$PWD/docs/pictures
"$KROPKI_BUILD/tests/tools/pictures" tests/techniques.jsonl "$pictures"
node tests/web/screenshot.mjs "$pictures/play.png"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The first page of a PDF that says some words: FILE WORDS NAME
page() {
    number=$(pdftotext "$1" - | awk -v RS='\f' -v words="$2" 'index($0, words) { print NR; exit }')
    pdftoppm -png -gray -scale-to 720 -singlefile -f "$number" -l "$number" "$1" "$pictures/$3"
}

kropki book --formats pdf
page out/book/book.pdf "Fill the grid" book-rules
page out/book/book.pdf "Part 8" book-opener
page out/book/book.pdf "Puzzle 113" book-puzzles
kropki worksheet --paper a4 --seed 1
page out/worksheet/worksheets.pdf Name worksheet
kropki daily --start 2027-01-04 --days 3 --seed 1 --formats png --resolution 130
cp out/daily/2027-01-06.png "$pictures/daily.png"
kropki book "$KROPKI_DATA/templates/paperback.kropki"
pdftoppm -png -scale-to 720 -singlefile out/paperback/cover.pdf "$pictures/cover"

# Few colours keep them small.
mogrify -strip +dither -colors 32 -define png:compression-level=9 "$pictures"/*.png
