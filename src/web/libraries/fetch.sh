#!/bin/sh
# fetch.sh NAME FOLDER: unpacks a source of sources.txt, from one of the Debian mirrors that apt uses.
set -eu
read -r _ path sum _ << END
$(grep "^$1 " "$(dirname "$0")/sources.txt")
END
archive=$2.download
# shellcheck disable=SC2016
for mirror in $(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' | sort -ru); do
    for pool in pool pool/updates; do
        /usr/lib/apt/apt-helper -qq download-file "$mirror$pool/$path" "$archive" "SHA256:$sum" \
            > /dev/null 2>&1 || continue
        rm -rf "$2" && mkdir -p "$2"
        tar -xf "$archive" -C "$2" --strip-components=1
        exec rm "$archive"
    done
done
echo "No Debian mirror of this machine's has $path. Run 'apt-get update', and try again." >&2
exit 1
