#!/usr/bin/env bash
# Usage: executable.sh BUILD_FOLDER. Makes the self-contained executable, and runs it in a root that holds no other program.
set -euo pipefail
build=$(realpath "$1")
# shellcheck source=tests/install/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
[[ -z ${CXXFLAGS:-} && ! -d $build/conda ]] || skip "this is no build for a release"

mkdir -p root/dev
touch root/dev/null # libmagic reads it as an empty database.
"$here/../../packaging/executable.sh" "$build" root/nonet
export TMPDIR=$scratch/first XDG_CACHE_HOME=$scratch/cache
own=nonet-$EUID

# Several first starts at once.
for task in 1 2 3 4; do root/nonet count latin 5 >"answer$task" & done
wait
expect $'161280\n161280\n161280\n161280' cat answer[1-4]

# A cleaner has been there.
rm "first/$own"/*/lib/libc.so.6
truncate --size 100 "first/$own"/*/program
expect 161280 root/nonet count latin 5

# Jobs start the executable, which their nodes can see, and not what it unpacked on this one.
root/nonet slurm --output job -- count latin 7 >/dev/null 2>&1
expect "$(realpath root/nonet)" grep -r nonet job
if [[ -f $build/classroom/classroom.html ]]; then
  root/nonet classroom --output - | cmp - "$build/classroom/classroom.html"
fi

unshare --map-root-user true || skip "there are no user namespaces"
bare() { TMPDIR='' XDG_CACHE_HOME='' HOME='' unshare --map-root-user --root root /nonet "$@"; }
expect "1 in agreement" bare reproduce sudoku-2x3
for encoding in UTF-16 UTF-32 ISO-8859-1; do
  printf 'é ñ\nñ ü\n' | iconv --from-code UTF-8 --to-code "$encoding" >root/edges.txt
  expect "2 -- 3" bare graph export /edges.txt --to dot
done
expect "" bare worksheet --title "Łódź, Šiauliai, Iğdır, Brașov, Åre" --box 2x2 --output /sheet.pdf

# It runs nothing from a folder that others can write in.
chmod o+w root/tmp/nonet-0
refused() { ! bare --version; }
expect "/tmp/nonet-0: it is not a private folder" refused
