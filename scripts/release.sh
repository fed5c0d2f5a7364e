#!/usr/bin/env bash
# Usage: release.sh [debian] [executable] [wheel] [conda]
# Installs what is missing, and makes the classroom page and those packages, by default all, in build/packages.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
# shellcheck source=scripts/conda.sh
source scripts/conda.sh

out=$PWD/build/packages
tools=${XDG_CACHE_HOME:-$HOME/.cache}/nonet/packagers
version=$(sed -n 's/^project(nonet VERSION \([^ ]*\).*/\1/p' CMakeLists.txt)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

make_debian() {
  cpack --config build/CPackConfig.cmake
  rm -rf "$out/_CPack_Packages"
}

make_executable() { packaging/executable.sh build "$out/nonet-$version-linux-$(uname -m)"; }

# auditwheel copies in the shared libraries that not every Linux has.
make_wheel() {
  rm -rf build/setuptools
  NONET_FINISHED_BUILD=build "$python" -m pip wheel --no-build-isolation --no-deps --no-index \
    --wheel-dir build/setuptools/plain .
  PATH=$tools/bin:$PATH auditwheel repair --wheel-dir "$out" build/setuptools/plain/*.whl
}

# This compiles everything again, with conda-forge's compiler and libraries. The result is a channel.
make_conda() {
  PATH=$tools/bin:$PATH NONET_VERSION=$version NONET_PAGE=$out/classroom.html \
    rattler-build build --recipe packaging/recipe.yaml --channel conda-forge --output-dir build/rattler
  mkdir "$out/conda"
  mv build/rattler/{linux-*,noarch} "$out/conda"
  rm -rf build/rattler
}

parts=("$@")
if (($# == 0)); then
  parts=(debian executable wheel conda)
  if [[ -z $conda_tool ]]; then
    echo "The wheel and the conda package are left out: their tools need micromamba, mamba or conda on PATH." >&2
    parts=(debian executable)
  fi
fi
packages=("${build_packages[@]}" "${page_packages[@]}")
options=()
for part in "${parts[@]}"; do
  case $part in
    debian) packages+=("${debian_packages[@]}") ;;
    wheel) packages+=("${wheel_packages[@]}") options=("${python_options[@]}") ;;
    executable | conda) ;;
    *)
      echo "Usage: ./run.sh release [debian] [executable] [wheel] [conda]" >&2
      exit 2
      ;;
  esac
done
if wants_conda; then
  echo "A release is built with the system's packages, and build/ uses conda-forge's." >&2
  exit 2
fi

install_missing "${packages[@]}"
if [[ ${parts[*]} =~ wheel|conda ]]; then conda_environment "$tools" 'auditwheel>=6.4' patchelf rattler-build; fi
cmake -S . -B build "${options[@]}" >&2
cmake --build build --target all classroom >&2
rm -rf "$out"
mkdir "$out"
cp build/classroom/classroom.html "$out"
for part in "${parts[@]}"; do "make_$part" >&2; done
printf '%s\n' "$out"/*
