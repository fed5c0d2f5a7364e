#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests. A first argument --all adds the Python
# package, the notebooks and the classroom page. Other arguments go to ctest.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")"
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
# shellcheck source=scripts/conda.sh
source scripts/conda.sh

packages=("${build_packages[@]}" "$(catch2_package)")
options=()
if [[ ${1:-} == --all ]]; then
  shift
  packages+=("${python_packages[@]}" python3-nbclient python3-pytest mypy python3-pandas graphviz nauty
    "${page_packages[@]}" "${browser_packages[@]}")
  options=("${python_options[@]}" -DNONET_CLASSROOM=ON)
  install_missing "${packages[@]}"
else
  provide "${packages[@]}"
fi

cmake --preset default "${options[@]}"
cmake --build --preset default --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
ctest --preset default --no-tests=error "$@"
