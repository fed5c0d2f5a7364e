#!/usr/bin/env bash
# Installs what is missing, builds build/nonet, and runs it with the given arguments.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
if [[ ${1:-} == notebooks || ${1:-} == release ]]; then exec "$root/scripts/$1.sh" "${@:2}"; fi
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=scripts/conda.sh
source "$root/scripts/conda.sh"
# shellcheck source=scripts/build.sh
source "$root/scripts/build.sh"

targets=(nonet)
if [[ ${1:-} == classroom && " $* " != *" --help "* ]]; then
  targets+=(classroom)
  build_packages+=("${page_packages[@]}")
  [[ -f $root/build/classroom/classroom.html ]] || echo "Building the page. The first time takes a few minutes." >&2
fi
if wants_conda || [[ ! -x $root/build/nonet || ${#targets[@]} -gt 1 || $root/scripts/packages.sh -nt $root/build/nonet ]]; then
  provide "${build_packages[@]}"
fi

[[ -x $root/build/nonet ]] || echo "Building nonet. That is needed only once." >&2
build "$root" "${targets[@]}"
exec "$root/build/nonet" "$@"
