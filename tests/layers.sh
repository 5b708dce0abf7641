#!/bin/sh
# Holds the program to docs/architecture.md, by the symbols that its object files really use as well
# as by its includes. Run it in the project's folder: sh tests/layers.sh [BUILD]
set -eu
export LC_ALL=C
build=${1:-build}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The facts, one a line. A file goes by its path in src/, without its ending.
sed -n 's/^| `\([a-z_/]*\)\/` |.*|\(.*\)|$/row \1 \2/p' docs/architecture.md | tr -d , > "$work/facts"
for source in $(find src -name '*.[ch]' | sort); do
    name=${source#src/}
    name=${name%.?}
    echo "file $name"
    sed -n "s|^#include \"\(.*/.*\)\.h\"|includes $name \1|p" "$source"
    [ "${source##*.}" = c ] || continue
    nm --format=sysv "$build/${source%.c}.o" > "$work/symbols"
    awk -F ' *[|] *' -v name="$name" '
        $3 == "U" { print "uses", name, $1; next }
        $3 ~ /^[A-Z]$/ { print "defines", name, $1 }
        $4 == "OBJECT" && $7 ~ /^\.t?(data|bss)/ && $7 !~ /\.ro/ { print "variable", name, $1 }' "$work/symbols"
done >> "$work/facts"

awk -v calls="$work/calls" -f tests/layers.awk "$work/facts" "$work/facts" > "$work/faults"
tsort "$work/calls" 2>&1 > /dev/null | sed 's/^tsort: .*loop.*/These files call each other in a ring:/; s/^tsort:/ /' >> "$work/faults"
cat "$work/faults" >&2
[ ! -s "$work/faults" ]
