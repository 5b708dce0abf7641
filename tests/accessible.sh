#!/bin/bash
# Holds worksheets, keys, slides and screen editions to PDF/UA-1, in every theme and variant.
# Usage: accessible.sh KROPKI VERAPDF
set -euo pipefail
kropki=$1 verapdf=$2
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

make_one() { "$kropki" "$@" --seed 1 -o "out/$((++made))" > log 2>&1 || { cat log; exit 1; }; }
made=0

echo '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle cx="4" cy="4" r="4"/></svg>' > logo.svg
printf '# Hello\n\nSee [our site](https://example.org).\n\n### A list\n\n- one\n- two\n\n![A disc](logo.svg)\n\n| a | b |\n|---|---|\n| 1 | 2 |\n' > page.md
printf 'Name,Variant,Large print\n李明,,\nمحمد,killer,\nדנה,,yes\nप्रिया,,\n' > class.csv

variants=$(source <("$kropki" help bash-completion); COMP_WORDS=(kropki worksheet --variant ''); COMP_CWORD=3; _kropki; echo "${COMPREPLY[@]}")
[[ $variants == kropki*calcudoku* ]]
for theme in "$root"/templates/themes/*.theme; do
    # The slides of a course have every variant, and the book has a section of each.
    make_one worksheet --theme "$theme" --variant "${variants// /,}" --size 4 --count 1 --slides
    { echo '[book]'; for variant in $variants; do printf '[section]\nvariant = %s\n' "$variant"; done; } > all.kropki
    make_one book all.kropki --theme "$theme" --binding screen --trim a4 --size 6 --count 1 --rules short --hints --before page.md --logo logo.svg
done
make_one worksheet "$root/templates/course.kropki" --names class.csv --no-pupils --language pl
make_one worksheet --pupils 3 --imposition two-up --demonstration --qr-url https://example.org/k --logo logo.svg --footer 'A & B'
make_one worksheet --weeks 2 --imposition booklet --pencil-marks --title '<Tea & "cake">'
"$kropki" worksheet --reprint 1 -o "out/$made" > log
make_one book --binding screen --size 9 --count 3 --cover-design playful --language fr
"$kropki" explain "out/$made/puzzles.jsonl" --number 1 -o out/1/explained.pdf > log
"$kropki" check "out/$made/puzzles.jsonl" --number 1 --attempt "$(head -1 "out/$made/puzzles.jsonl" | jq -r .solution)" -o out/1/attempt.pdf > log

# A file that is not tagged must fail, or the check would prove nothing.
"$kropki" worksheet --output-condition FOGRA39 -o untagged > log
files=$(ls out/*/*.pdf | grep -v cover-template)
"$verapdf" -f ua1 --format text -v $files untagged/answers.pdf > verdicts 2> log || true
grep -q '^FAIL .*untagged' verdicts
[ "$(grep -c '^PASS' verdicts)" = "$(wc -w <<< "$files")" ] || { grep -v '^PASS' verdicts; exit 1; }
echo "All $(wc -w <<< "$files") files pass PDF/UA-1."
