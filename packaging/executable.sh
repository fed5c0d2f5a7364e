#!/usr/bin/env bash
# Usage: executable.sh BUILD_FOLDER OUTPUT
# Makes the self-contained executable: apps/launcher, linked with the bytes of every file that the program needs.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/..
build=$(realpath "$1")
output=$(realpath --canonicalize-missing "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch"/files/{lib,gconv,classroom}
cd "$scratch/files"

strip -o program "$build/nonet"
[[ ! -f $build/classroom/classroom.html ]] || cp "$build/classroom/classroom.html" classroom/

# ldd's lines are "NAME => PATH (ADDRESS)", and for the loader "PATH (ADDRESS)".
while read -r name arrow path _; do
  if [[ $name == /* ]]; then
    cp "$name" nonet
  elif [[ $arrow == "=>" ]]; then
    cp "$path" "lib/$name"
    [[ $name != libc.so.* ]] || gconv=$(dirname "$(realpath "$path")")/gconv
  fi
done < <(ldd "$build/nonet")

# iconv's modules for the encodings that core/reading/encoding.cpp and draw/pdf.cpp ask for.
for module in UTF-16 UTF-32 UTF-7 CP1250 CP1252 CP1254 CP1257 ISO8859-16; do
  cp "$gconv/$module.so" gconv/
  find "$gconv" -type f \( -name gconv-modules -o -name '*.conf' \) \
    -exec awk -v module="$module" '$1 == "module" && $4 == module' {} +
done >gconv/gconv-modules

mapfile -t files < <(find . -type f -printf '%P\n' | LC_ALL=C sort)
{
  echo '.section .note.GNU-stack, "", %progbits'
  echo '.section .rodata'
  echo '.globl packed_digest, packed_files'
  echo "packed_digest: .asciz \"$(sha256sum "${files[@]}" | sha256sum | cut -c 1-16)\""
  for i in "${!files[@]}"; do
    printf 'name%d: .asciz "%s"\nbytes%d: .incbin "%s"\nend%d:\n' "$i" "${files[i]}" "$i" "${files[i]}" "$i"
  done
  printf '.data\n.balign 8\npacked_files:\n'
  for i in "${!files[@]}"; do echo ".quad name$i, bytes$i, end$i - bytes$i"; done
  echo '.quad 0, 0, 0'
} >../files.s
"${CXX:-c++}" -std=c++20 -O1 -static -s -I "$root" "$root/apps/launcher/main.cpp" "$root/core/system.cpp" ../files.s \
  -o "$output"
