# shellcheck shell=bash disable=SC2154
# Packages from conda-forge, which need no root. Sourced after packages.sh. Everything here prints to standard error.

conda_tool=$(type -P "${MAMBA_EXE:-micromamba}" mamba "${CONDA_EXE:-conda}" | head -n 1 || true)

# Usage: conda_environment FOLDER PACKAGE... Makes it, unless it was made for these same packages.
conda_environment() {
  local folder=$1
  shift
  [[ -f $folder/wanted && $(<"$folder/wanted") == "$*" ]] && return
  if [[ -z $conda_tool ]]; then
    echo "conda-forge has what is needed, and asks for no root. Put micromamba, mamba or conda on PATH, and run this again."
    return 2
  fi
  echo "Installing packages from conda-forge in $folder"
  rm -rf "$folder"
  "$conda_tool" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" || return 2
  echo "$*" >"$folder/wanted"
} >&2 </dev/null

# Has CMake take its compiler and libraries from an environment with the packages of environment.yml.
use_conda() {
  local folder=$source_folder/build/conda packages
  # CMake must forget a compiler and libraries that it found before.
  [[ -f $folder/wanted ]] || rm -rf "$source_folder"/build/{CMakeCache.txt,CMakeFiles,Makefile,build.ninja}
  mapfile -t packages < <(sed -n '/^dependencies:/,$s/^  - //p' "$source_folder/environment.yml")
  conda_environment "$folder" "${packages[@]}" || return
  export PATH=$folder/bin:$PATH CC=$folder/bin/cc CXX=$folder/bin/c++ CMAKE_PREFIX_PATH=$folder CMAKE_GENERATOR=Ninja
}

wants_conda() { [[ ${NONET_PACKAGES:-} == conda || -f $source_folder/build/conda/wanted ]]; }

# Installs the Debian packages that are missing, or turns to conda-forge where they cannot serve.
provide() {
  local status=0
  if ! wants_conda; then
    install_missing "$@" || status=$?
    ((status == 2)) || return "$status"
  fi
  use_conda
}
