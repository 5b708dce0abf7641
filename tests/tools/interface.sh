#!/bin/bash
# Prints the names that scripts may rely on, as the kropki on the path shows them when it is used.
# Each line is "what: name name...". It needs an empty folder to work in.
set -eo pipefail
export LC_ALL=C.UTF-8

# The words on standard input, as one line.
line() {
    local names
    names=$(sed '/^$/d' | sort -u | paste -sd ' ')
    [ -z "$names" ] || echo "$*: $names"
}

fields() { grep -oP '[{,] ?"\K\w+(?=":)' | line "fields of $*"; }

completions() {
    COMP_WORDS=(kropki "$@") COMP_CWORD=$#
    _kropki kropki || true
    printf '%s\n' "${COMPREPLY[@]}"
}

# The flags that are keys under a heading, as their lines lack only a value: COMMAND HEADING...
keys() {
    local command=$1 && shift
    { printf '[%s]\n' "$@" && completions "$command" - | sed 's/^--\(.*\)/\1 =/'; } > keys
    { kropki "$command" keys 2>&1 || true; } | grep -v 'has no value' |
        grep -oP 'keys:\K\d+' | sed 's/$/d/' > refused
    sed -f refused keys | sed -n 's/ =$//p' | line "keys of [${*: -1}]"
}

outputs() {
    kropki "$@" -o made > log
    (cd made && find ./* -type f | sed 's|^\./||; s/0[0-9][0-9]\./001./') | line "files of $1"
    [ ! -f made/index.csv ] || head -n 1 made/index.csv | tr -d '\r' | tr , '\n' | nl -w1 -s= |
        line "columns of $1"
    [ ! -f made/puzzles.jsonl ] || fields "$1" < made/puzzles.jsonl
    rm -r made
}

command_line() {
    source <(kropki help bash-completion)
    completions '' | line commands
    kropki new | awk '/^  / { print $1 }' | line templates
    for command in $(completions '' | grep -v '^-'); do
        completions "$command" - | line "flags of $command"
        for flag in $(completions "$command" -); do
            completions "$command" "$flag" '' | line "values of $command $flag"
        done
    done
    keys book book
    keys book book section
    keys worksheet worksheet
    keys daily daily

    local small=(--size 4 --level easy --seed 1)
    kropki generate "${small[@]}" | tee good.jsonl | fields generate
    kropki convert good.jsonl --to fpuzzles | fields convert --to fpuzzles
    kropki explain good.jsonl --json | fields explain
    echo '{"size":4,"h":"bbb/.../.../...","v":"..../..../...."}' > broken.jsonl
    { kropki check good.jsonl broken.jsonl --json 2> log || true; } | fields check
    outputs book "${small[@]}" --count 1 --printer kdp --trim 5x8in --cover --formats pdf,svg
    outputs worksheet "${small[@]}" --pupils 2 --formats pdf,svg --slides
    outputs daily "${small[@]}" --start 2027-01-04 --days 2 --parts --title T --footer F
    outputs play good.jsonl
}

variants_and_themes() {
    kropki new theme all.theme > log
    grep -oP '^#?\K[a-z-]+(?= = )' all.theme | line keys of a theme
    for variant in xv thermo killer; do
        kropki generate --size 4 --seed 1 --variant $variant
    done | fields format 2
    outputs daily --size 4 --seed 1 --start 2027-01-04 --days 1 --answers same --variant xv |
        sed 's/ of daily/& --answers same/'
    outputs draw good.jsonl --all
}

pages_and_attempts() {
    keys daily daily 'puzzle A'
    for variant in jigsaw diagonal calcudoku; do
        kropki generate --size 6 --seed 1 --variant $variant
    done | fields format 3
    kropki new page page.kropki > log
    outputs daily page.kropki --start 2027-01-04 --days 1 | sed 's/ of daily/& with puzzles/'
    { kropki check good.jsonl --attempt 1111/1111/1111/1111 --json 2> log || true; } |
        fields check --attempt
}

command_line
variants_and_themes
pages_and_attempts
