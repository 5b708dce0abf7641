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

# A book's cover, an opening page and a page of puzzles: NAME THEME FLAGS...
show() {
    name=$1 theme=$2
    shift 2
    kropki book --theme "$theme" --printer kdp --cover --seed 1 -o "$name" "$@"
    convert "$name/cover-front.jpg" -resize 600x900! "$name-1.png"
    number=$(pdftotext "$name/book.pdf" - | awk -v RS='\f' '/Try this/ { print NR; exit }')
    for row in 2 3; do
        page=$((number + row - 2))
        pdftoppm -png -gray -r 100 -singlefile -f $page -l $page "$name/book.pdf" "$name-$row"
    done
}
show modern modern --count 100 --level hard --volume 1
show bookish bookish --count 100 --level medium --title 'Kropki for the Fireside' --cover-colour green
show children children --size 4 --count 48 --level easy --per-page 2 --title 'My First Kropki' --cover-colour yellow
show large-print large-print --count 60 --trim 7.5x11.25in --size 6 --level medium --title 'Large Print Kropki' --cover-colour red
montage $(for row in 1 2 3; do printf "%s-$row.png " modern bookish children large-print; done) \
    -tile 4x -geometry 240x360+6+6 -background '#ddd' -strip +dither -colors 128 -depth 8 PNG8:themes.png
show killer modern --variant killer --count 100 --level medium --cover-colour plum
montage $(for row in 1 3; do printf "%s-$row.png " modern bookish children large-print killer; done) \
    -tile 5x -geometry 200x300+6+5 -background '#ddd' -strip +dither -colors 128 -depth 8 PNG8:books.png

variants="sudoku jigsaw diagonal consecutive xv greater-than thermo killer calcudoku"
for variant in $variants; do
    kropki generate --variant $variant --seed 1 | kropki draw - -o $variant.png
    convert $variant.png -resize 300x300 $variant.png
done
montage $(printf '%s.png ' $variants) -tile 3x -geometry +10+10 \
    "$pictures/variants.png"

kropki worksheet --paper a4 --seed 1
page out/worksheet/worksheets.pdf Name worksheet
kropki daily --start 2027-01-04 --days 3 --seed 1 --formats png --resolution 130
cp out/daily/2027-01-06.png "$pictures/daily.png"
kropki book "$KROPKI_DATA/templates/paperback.kropki"
pdftoppm -png -scale-to 720 -singlefile out/paperback/cover.pdf "$pictures/cover"

# Few colours keep them small.
mogrify -strip +dither -colors 32 -define png:compression-level=9 "$pictures"/*.png
cp themes.png books.png "$pictures"
(cd "$KROPKI_DATA" && node tests/web/studio-picture.mjs "$pictures/studio.png")
mogrify -strip +dither -colors 128 -define png:compression-level=9 "$pictures/studio.png"
