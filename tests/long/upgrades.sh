#!/bin/bash
# The cases of test_upgrades.c: `upgrades.sh CASE RELEASE`, in a scratch folder. Any command that
# fails, fails the case.
set -eo pipefail
trap 'echo "upgrades.sh:$LINENO: $BASH_COMMAND" >&2' ERR
set -o errtrace
root=$(realpath "$(dirname "$0")/../..")
release=$2

old() { "$root/build/releases/$release/build/kropki" "$@"; }
ids() { cut -d'"' -f6 "$1/puzzles.jsonl"; }
codes() { pdftotext "$1" - | grep -oE '\b([A-Z][0-9]){2}\b'; }
says() { pdftotext "$1" - | grep -F "$2"; }
is_wide() { pdfinfo "$1" | grep -F " $2 x"; }
has_no_hidden_files() { test -z "$(find "$1" -name '.*')"; }

book() {
    printf '%s\n' 'size = 6' '[section A]' 'count = 3' '[section B]' 'level = hard' 'count = 4' \
        > book.kropki
    old book book.kropki
    cp -r out/book first
    old book book.kropki --fresh
    cp -r out/book second

    kropki book book.kropki
    diff <(ids second) <(ids out/book)
    has_no_hidden_files out
    cmp {second,out/book}/puzzles-1.jsonl
    kropki book book.kropki --undo
    diff <(ids first) <(ids out/book)
}

# Each is made by the earlier release, and then made again or carried on.
templates() {
    for file in "$root/build/releases/$release"/templates/*.kropki; do
        name=$(basename "$file" .kropki)
        job=$(grep -m 1 -oP '^\[\K\w+' "$file")
        old new "$name" "$name.kropki"
        old "$job" "$name.kropki"
        cp -r "out/$name" "$name"

        case $job in
        worksheet) kropki worksheet "$name.kropki" --reprint 1 ;;
        *) kropki "$job" "$name.kropki" ;;
        esac
        diff <(ids "$name") <(ids "out/$name" | head -n "$(wc -l < "$name/puzzles.jsonl")")
    done
}

book_from_flags() {
    old book --size 6 --count 4 --trim a5
    cp -r out/book second
    old book --size 6 --count 4 --trim a5 --replace 2

    kropki book --size 6 --count 4 --trim a5
    kropki book --undo
    diff <(ids second) <(ids out/book)
    is_wide out/book/book.pdf 419.528
}

edition() {
    printf '%s\n' 'size = 6' 'count = 3' 'seed = 1' > one.kropki
    old book one.kropki
    old book one.kropki --language de -o de
    old book one.kropki --replace 2

    kropki book one.kropki --language de -o de
    diff <(ids de) <(ids out/one)
}

mixed_sheets() {
    old worksheet --pupils 2 --count 3 --levels easy,medium
    cp -r out/worksheet first

    kropki worksheet --amend --pupils 3
    diff <(ids first) <(ids out/worksheet | sed -n 1,6p)
}

next_volume() {
    printf '%s\n' 'size = 4' 'level = hard' 'count = 6' 'seed = 1' > one.kropki
    old book one.kropki
    old book one.kropki --replace 1..5
    head -n 5 out/one/puzzles-1.jsonl > rejected
    cp -r out/one before

    kropki new volume one.kropki two.kropki
    kropki book two.kropki
    kropki check rejected out/{one,two}/puzzles.jsonl
    diff -r before out/one
    kropki book one.kropki --language de -o de
    diff <(ids de) <(ids before)
}

daily_with_styles() {
    echo 'level-easy = Gentle' > first.txt
    echo 'level-easy = Soft' > second.txt
    old daily --start 2027-02-01 --days 4 --size 6 --level easy --skip sunday --width 70mm \
        --wording first.txt --file-name 'k-{date}' --parts
    old daily --days 5 --width 90mm --wording second.txt
    old daily --remove 2027-02-03
    mv out/daily moved
    cp -r moved sent
    rm first.txt second.txt

    kropki daily -o moved --replace 1
    diff <(ids sent | sed 1d) <(ids moved | sed 1d)
    says moved/k-2027-02-01.pdf Gentle
    is_wide moved/k-2027-02-01.pdf 198.425
    for day in 04 05 09; do cmp {sent,moved}/k-2027-02-$day.pdf; done
    has_no_hidden_files moved

    kropki daily -o moved --start 2027-02-01 --days 15
    test ! -e moved/k-2027-02-03.pdf -a ! -e moved/k-2027-02-14.pdf
    says moved/k-2027-02-15.pdf Soft
    is_wide moved/k-2027-02-15.pdf 255.118
    test -e moved/parts/k-2027-02-15-grid.pdf
}

daily_from_its_file() {
    printf '%s\n' 'size = 6' 'width = 70mm' > daily.kropki
    old daily daily.kropki --start 2027-02-01 --days 3
    cp -r out/daily sent

    kropki daily daily.kropki --days 2
    kropki daily --replace 2
    cmp {sent,out/daily}/2027-02-01.pdf
    is_wide out/daily/2027-02-03.pdf 198.425
    kropki check out/daily/puzzles.jsonl
}

worksheet() {
    printf '%s\n' Name,Level 'Pupil A,easy' 'Pupil B,medium' > class.csv
    old worksheet --names class.csv --weeks 2 --title Autumn --large-print
    cp -r out/worksheet autumn
    old worksheet --names class.csv --title Spring
    cp -r out/worksheet spring

    echo 'Pupil C,easy' >> class.csv
    kropki worksheet --amend --names class.csv
    diff <(ids spring) <(ids out/worksheet | sed -n 1,8p)
    diff <(codes spring/answers.pdf) <(codes out/worksheet/answers.pdf | sed -n 1,2p)
    says out/worksheet/worksheets.pdf Spring

    code=$(codes autumn/answers.pdf | sed -n 1p)
    kropki worksheet --reprint "$code" --show-id
    says out/worksheet/reprint.pdf "$code"
    says out/worksheet/reprint.pdf "$(ids autumn | sed -n 1p)"
}

convert() { "$@" kropki daily -o folder --start 2027-02-01 --days 5 > log 2>&1; }

# Sets `was_stopped`. A second run must then leave what one run leaves.
convert_with_fault() {
    rm -rf folder
    cp -r made folder
    was_stopped=
    convert env FAULT="$1" FAULT_AT="$2" LD_PRELOAD=./fault.so \
        ASAN_OPTIONS=verify_asan_link_order=0 || was_stopped=yes
    test -z "$was_stopped" || convert
    diff -r -x 'replaced-*' right folder
}

faults() {
    cc -D_GNU_SOURCE -shared -fPIC "$root/tests/long/fault.c" -o fault.so
    echo 'level-easy = Gentle' > wording.txt
    old daily --start 2027-02-01 --days 4 --size 4 --level easy --seed 1 --wording wording.txt -o made
    old daily --remove 2027-02-02 -o made
    rm wording.txt
    cp -r made folder
    convert
    mv folder right
    for at in $(seq 200); do
        convert_with_fault full "$at"
        convert_with_fault kill "$at"
        test -n "$was_stopped" || break
    done
    test "$at" -gt 30 -a "$at" -lt 200
}

mkdir "$1-$release"
cd "$1-$release"
"$1"
