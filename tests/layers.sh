#!/bin/sh
# Holds the includes to the table of folders in docs/architecture.md: each folder includes just
# those in its last column, and those all stand above it.
set -eu
status=0
complain() {
    echo "$*" >&2
    status=1
}

rows=$(sed -n 's/^| `\([a-z]*\)\/` |.*|\(.*\)|$/\1 \2/p' docs/architecture.md | tr -d ,)
above=
while read -r folder listed; do
    found=$(sed -n 's/^#include "\([a-z]*\)\/.*/\1/p' "src/$folder"/* | sort -u | sed "/^$folder$/d" | xargs)
    [ "$found" = "$listed" ] || complain "src/$folder includes '$found', but the table says '$listed'"
    for used in $found; do
        case "$above " in *" $used "*) ;; *) complain "src/$folder includes $used, which is not above it" ;; esac
    done
    above="$above $folder"
done <<ROWS
$rows
ROWS
[ "$(echo $above | tr ' ' '\n' | sort)" = "$(ls src | sort)" ] || complain "the table does not list each folder of src/"

if grep -E '#include "puzzle/' src/prove/* | grep -v puzzle/puzzle.h || grep -w rules_allow src/prove/*; then
    complain "the proof must work out the rules for itself"
fi
if grep -lE '#include <(cairo|hpdf)' src/*/* | grep -v '^src/output/'; then
    complain "only src/output may use Cairo or libharu"
fi
if grep -nwE 'printf|puts|g_print|g_printerr|exit|stdout|stderr' src/*/*.c | grep -E '\(|std' | grep -v '^src/cli/'; then
    complain "only src/cli may print or exit"
fi
exit $status
