#!/bin/bash
# A large book and a long series, against an earlier release: `bench_release.sh OLD NEW`, with the
# two programs. They take turns, and each figure is the least of three runs.
set -eo pipefail
export SOURCE_DATE_EPOCH=1800000000
old=$(realpath "$1") new=$(realpath "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Adds a line of work, side, processor seconds and kilobytes to `times`.
measure() {
    /usr/bin/time -a -o times -f "$1|$side|%U|%S|%M" "${!side}" "${@:2}" -o "$side/$2" > log 2>&1
}

book=(book --size 6 --count 20000 --per-page 12 --trim a4 --seed 1)
for _ in 1 2 3; do
    for side in old new; do
        rm -rf $side
        measure 'A book of 20,000' "${book[@]}"
        measure 'The same again' "${book[@]}"
        measure 'One of them replaced' "${book[@]}" --replace 7
        measure 'Ten years of dailies' daily --start 2027-01-04 --days 3653 --seed 1
        measure 'One day replaced' daily --replace 2030-01-01
        measure 'The next week' daily --days 7
    done
done

awk -F '|' '
    !($1 in seen) { seen[$1]; works[++count] = $1 }
    !(($1, $2) in time) || $3 + $4 < time[$1, $2] { time[$1, $2] = $3 + $4 }
    !(($1, $2) in memory) || $5 < memory[$1, $2] { memory[$1, $2] = $5 }
    END {
        for (i = 1; i <= count; i++)
            printf "| %s | %.2f | %.2f |\n", works[i], time[works[i], "new"] / time[works[i], "old"],
                memory[works[i], "new"] / memory[works[i], "old"]
    }' times
