#!/bin/bash
# Makes tests/released/VERSION afresh with the built program: `bash tests/tools/release.sh`, from the
# top of the tree, after `make test-web`. Run it last thing before a release, and never after.
set -eo pipefail
root=$PWD
export KROPKI_BUILD=${KROPKI_BUILD:-$root/build}
export PATH=$KROPKI_BUILD:$PATH SOURCE_DATE_EPOCH=1800000000 LC_ALL=C.UTF-8 TZ=UTC
version=$(kropki --version | grep -oP '\d+\.\d+')
variants="kropki sudoku consecutive xv greater-than thermo killer jigsaw diagonal calcudoku"
scratch=$(realpath "$(mktemp -d)")
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch"/{probe,release/{formats,work/files}}

(cd "$scratch/probe" && bash "$root/tests/tools/interface.sh") > "$scratch/release/interface.txt"

# A puzzle of each kind, in each format that can hold it.
cd "$scratch/release/formats"
kropki generate --size 6 --level expert --seed 1 > kropki.jsonl
for variant in $variants; do
    kropki generate --variant $variant --size 6 --seed 1
done > all.jsonl
kropki convert - --to jsonl >> all.jsonl <<'END'
{"format":2,"size":4,"box":[2,2],"h":"..</..</.../...","thermos":[["r1c1","r1c2","r2c1","r2c2"]],"cages":[{"cells":["r3c1","r3c2"],"sum":3}]}
END
grep '"sudoku"' all.jsonl > sudoku.jsonl
grep -v '"calcudoku"' all.jsonl > linked.jsonl
for name in all.text linked.{fpuzzles,sudokupad} sudoku.{sdm,sdk,ss} kropki.puzzlink; do
    kropki convert "${name%.*}.jsonl" --to "${name#*.}" > "$name"
done
grep '"killer"' all.jsonl | (cd "$root" && node tests/web/save-game.mjs) > ../game.json
cp "$root/templates/languages/de.txt" ../language.txt

# A folder of work, laid out as the studio keeps it.
cd ../work
kropki new theme files/house.theme
sed -E 's/^#([a-z-]+ = )/\1/; /^#/d' files/house.theme > files/every-key.theme
echo 'level-easy = Gentle' > files/wording.txt
echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>' \
    > files/logo.svg
printf '%s\n' 'First name,Surname,Set' Pupil,A,Support Pupil,B,Core Pupil,C,Core > files/class.csv
printf '%s\n' '# Welcome' '' 'A note.[^a]' '' '![](logo.svg){width=2cm}' '' '| Day | Time |' \
    '|---|---|' '| 1 | 5:00 |' '' '[^a]: At the foot.' > files/welcome.md
echo '*Volume 1*' > files/also-by.md
house='theme = files/house.theme
wording = files/wording.txt
logo = files/logo.svg
footer = Dot Press
show-id = yes
seed = 1'
cat > book.kropki <<END
[book]
title = Saved: Volume #2
$house
before = files/welcome.md
also-by = files/also-by.md
copyright = Ours.\\nAll of it.
answers = section
rules = short
openers = any
time-line = yes
printer = kdp
binding = paperback
cover = yes
cover-design = picture
cover-image = files/logo.svg
volume = 2
price = 12.99 USD
size = 4
level = easy
count = 2
per-page = 1
END
for variant in $variants; do
    printf '\n[section]\nvariant = %s\n' $variant
done >> book.kropki
cat > daily.kropki <<END
[daily]
$house
start = 2027-02-01
days = 5
skip = sat..sun
variant = sudoku, kropki, thermo, xv, killer
size = 6
level = easy
widths = 22p9, 22p9, 22p9, 22p9, 34p6
answers = same
answer-page = B7
file-name = puzzle-{number}-{weekday}
END
cat > worksheet.kropki <<END
[worksheet]
$house
names = files/class.csv
name-column = First name, Surname
level-column = Set
groups = Support: easy, Core: medium
same-sheet = yes
variant = greater-than
size = 4
count = 1
weeks = 2
imposition = booklet
slides = yes
END
kropki new course course.kropki
kropki new page page.kropki
kropki worksheet course.kropki --seed 1 --pupils 2
kropki daily page.kropki --start 2027-02-01 --days 3
kropki daily -o out/page --replace 2027-02-02 --puzzle Killer
kropki book book.kropki --count 1
kropki book book.kropki
kropki book book.kropki --replace 3
kropki daily daily.kropki
kropki daily --replace 2 --remove 2027-02-03
kropki worksheet worksheet.kropki --seed 2
kropki worksheet worksheet.kropki

(cd "$root" && node tests/web/save-work.mjs "$scratch/release/browser")

# The pages are large, and can be drawn again.
find out ../browser \( -name '*.pdf' -o -name '*.png' -o -name '*.jpg' \) -delete
find out ../browser -type d -empty -delete
if grep -rF -e "$scratch" -e "$root" ..; then
    echo "Those lines hold a path of this machine." >&2
    exit 1
fi
rm -rf "$root/tests/released/$version"
cp -R "$scratch/release" "$root/tests/released/$version"
