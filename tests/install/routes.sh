#!/usr/bin/env bash
# What run.sh and CMake do where the system's packages are too old. Stand-ins play the package managers.
set -euo pipefail
# shellcheck source=tests/install/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
command -v dpkg >/dev/null || skip "there is no dpkg"

mkdir -p bin checkout old/hwy
cp -r "$here"/../../{run.sh,scripts,cmake,environment.yml} checkout
for tool in awk bash cat chmod dirname dpkg env flock grep head ln mkdir nproc readlink rm sed tee tr; do
  ln -s "$(command -v "$tool")" bin/
done
stand_in() {
  printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
  chmod +x "bin/$1"
}
run() { env -i PATH="$scratch/bin" "$@" checkout/run.sh --version; }
refused() {
  run "$@"
  (($? == 2))
}
stand_in dpkg-query ':'
stand_in apt-cache 'printf "libhwy-dev:\n  Installed: (none)\n  Candidate: 1:0.16.0-2\n"'
stand_in apt-get "echo \"\$1\" >>'$scratch/apt.log'"
stand_in id 'echo sudo'
stand_in sudo 'exec "$@"'

expect "libhwy-dev is 0.16.0-2, and nonet needs 1.0 or later" refused
expect "Put micromamba, mamba or conda on PATH" refused
[[ $(<apt.log) != *install* ]] || expect "nothing installed" cat apt.log

if ((EUID != 0)); then
  rm bin/sudo
  expect "installing them needs root" refused
fi

# This CMake leaves a program that tells which compiler it was given.
stand_in micromamba "echo \"\$*\" >>'$scratch/conda.log'; mkdir -p \"\$5\""
stand_in cmake "cd '$scratch/checkout/build'; echo \"echo made by \$CXX\" >nonet; chmod +x nonet"
expect "/build/conda/bin/c++" run
expect "libhwy" cat conda.log
rm conda.log apt.log
expect "/build/conda/bin/c++" run
[[ ! -e conda.log && ! -e apt.log ]] || expect "no second installation" ls

printf '#define HWY_MAJOR 0\n#define HWY_MINOR 16\n' | tee old/hwy/base.h >old/hwy/highway.h
configure() { cmake -S "$here/../.." -B configured "-DHIGHWAY_INCLUDE_DIR=$scratch/old" 2>&1 | tr -s '\n ' ' ' || true; }
expect "nonet needs Highway 1.0 or later, and this is 0.16." configure
