#!/usr/bin/env bash
# Builds nonet for 64-bit Arm on an x86-64 machine with Debian, in build-arm/. docs/testing.md describes it.
#   arm.sh kernels   Compiles the vector kernels
#   arm.sh test      Builds the program, and runs the kernels' tests and `reproduce` under qemu
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

compiler=aarch64-linux-gnu-g++
root=$PWD/build-arm/root
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# Kernels need only headers that are the same on every processor, so this machine's serve.
compile_kernels() {
  install_missing g++-aarch64-linux-gnu libhwy-dev libfmt-dev
  grep -rlF --include='*.cpp' --exclude-dir='build*' '<hwy/foreach_target.h>' . |
    xargs --verbose -n 1 -P "$jobs" "$compiler" -std=c++20 -O1 -Wall -Wextra -Werror -I. -idirafter /usr/include \
      -c -o /dev/null
}

# APT gets a state of its own, and the packages are only unpacked, so this machine's stay as they are.
unpack_libraries() {
  local state=$PWD/build-arm/apt package libraries=("$(catch2_package)") link
  local apt=(-qq -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
    -o APT::Architecture=arm64 -o APT::Architectures::=arm64)
  mkdir -p "$state/lists/partial" "$state/archives/partial" "$root"
  : >"$state/status"
  apt-get "${apt[@]}" update
  for package in "${build_packages[@]}"; do
    if [[ $package == libnauty-dev ]] && apt-cache "${apt[@]}" show libnauty2-dev &>/dev/null; then package=libnauty2-dev; fi
    if [[ $package == *-dev ]]; then libraries+=("$package"); fi
  done
  apt-get "${apt[@]}" install --yes --download-only --no-install-recommends "${libraries[@]}"
  for package in "$state"/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
  find "$root" -lname '/*' | while read -r link; do ln -sfn "$root$(readlink "$link")" "$link"; done
  # From Debian 13, packages put nothing in /lib, which is a link.
  [[ -e $root/lib ]] || ln -s usr/lib "$root/lib"
  rm -r "$state"
  touch "$root/unpacked"
}

build() {
  install_missing g++-aarch64-linux-gnu qemu-user cmake ninja-build pkg-config
  [[ -e $root/unpacked ]] || unpack_libraries
  PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$root/usr/lib/aarch64-linux-gnu/pkgconfig \
    cmake -S . -B build-arm -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_SYSROOT="$root" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY \
    -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER -DNONET_TESTS=ON -DNONET_MPI=OFF
  cmake --build build-arm --parallel "$jobs" --target "$@"
}

# A Cortex-A72 has NEON and nothing later.
emulate() { qemu-aarch64 -cpu cortex-a72 -L "$root" "$@"; }

case ${1:-} in
  kernels) compile_kernels ;;
  test)
    build nonet test_kernels
    emulate build-arm/tests/test_kernels '[kernel]'
    emulate build-arm/nonet reproduce
    ;;
  *)
    echo "Usage: $0 kernels | test" >&2
    exit 2
    ;;
esac
