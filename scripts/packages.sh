# shellcheck shell=bash disable=SC2034
# Sourced by run.sh, test.sh and .ci/run. Everything here prints to standard error.

source_folder=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

build_packages=(g++ cmake make ninja-build pkg-config libboost-dev libgmp-dev libcli11-dev libfmt-dev
  nlohmann-json3-dev libhwy-dev libnauty-dev libeigen3-dev libcadical-dev libhpdf-dev libmagic-dev libexpat1-dev
  libgraphviz-dev liblzma-dev libbz2-dev zlib1g-dev)
# For the classroom page. Node.js and npm often come from elsewhere.
page_packages=(emscripten)
command -v npm >/dev/null || page_packages+=(nodejs npm)
# For testing it. Debian has no driver for Firefox; scripts/geckodriver.sh gets one.
browser_packages=(chromium firefox-esr webkit2gtk-driver xvfb xauth)

# For making Debian packages.
debian_packages=(dpkg-dev file)
# For making the wheel.
wheel_packages=(python3-dev pybind11-dev python3-pip python3-setuptools python3-wheel)

# For the Python package and its notebooks. Another Python may come first on PATH, and lack these.
python_packages=(python3-dev pybind11-dev python3-numpy python3-networkx python3-matplotlib python3-ipykernel)
python=python3
if [[ -x /usr/bin/dpkg-query ]]; then python=/usr/bin/python3; fi
python_options=(-DNONET_PYTHON=ON "-DPython_EXECUTABLE=$python")

# Catch2 3 has its headers in a package of another name.
catch2_package() {
  if apt-cache show libcatch2-dev 2>/dev/null | grep '^Version' >/dev/null; then echo libcatch2-dev; else echo catch2; fi
}

# Any installed package that has this name, or provides it, will do.
missing_packages() {
  local present package
  present=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}, ${Provides}\n' |
    sed -n 's/^installed //p' | tr ',' '\n' | awk '{ print $1 }')
  for package in "$@"; do
    # nauty's package changed its name after Debian 12.
    if [[ $package == libnauty-dev ]] && grep -qx libnauty2-dev <<<"$present"; then continue; fi
    grep -qxF "$package" <<<"$present" || echo "$package"
  done
}

# These two print a line "PACKAGE VERSION" for each package that has one.
installed_versions() {
  dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Version}\n' "$@" 2>/dev/null | sed -n 's/^installed //p'
}
offered_versions() {
  LC_ALL=C apt-cache policy "$@" 2>/dev/null |
    awk '/^[^ ]/ { name = $1; sub(/:.*/, "", name) } $1 == "Candidate:" && $2 != "(none)" { print name, $2 }'
}

# Usage: require_versions installed|offered PACKAGE...
# Names those that are older than cmake/least_versions.txt allows, and fails if there are any.
require_versions() {
  local packages=("${@:2}") package version least status=0
  while read -r package version; do
    version=${version#*:}
    least=$(awk -v package="${package/nauty2/nauty}" '$3 == package { print $2 }' "$source_folder/cmake/least_versions.txt")
    [[ -n $least ]] || continue
    dpkg --compare-versions "$version" ge "$least" && continue
    echo "This system's $package is $version, and nonet needs $least or later."
    status=2
  done < <("$1_versions" "${packages[@]/libnauty-dev/libnauty*-dev}")
  return "$status"
}

# Asks for no password, since on a shared machine a refused sudo is reported to the administrators.
may_sudo() {
  command -v sudo >/dev/null && { [[ " $(id -Gn) " =~ \ (sudo|admin|wheel)\  ]] || sudo -n -l &>/dev/null; }
}

# Returns 2 if the system's packages cannot serve: they are too old, or there is no root to install them.
install_missing() {
  command -v dpkg-query >/dev/null || return 0 # Not Debian or Ubuntu: CMake names whatever is missing.
  [[ ${NONET_PACKAGES:-} != own ]] || return 0
  local missing as_root=()
  require_versions installed "$@" || return
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! may_sudo; then
      echo "Packages are missing, and installing them needs root: apt-get install ${missing[*]}"
      return 2
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq || echo "The package lists could not all be updated; trying anyway."
  require_versions offered "${missing[@]}" || return
  echo "Installing missing packages: ${missing[*]}"
  apt-cache show libnauty-dev 2>/dev/null | grep '^Version' >/dev/null || missing=("${missing[@]/libnauty-dev/libnauty2-dev}")
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# Ninja finds out in a moment that nothing has changed. CMake reads this only for a new build folder.
if command -v dpkg-query ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
