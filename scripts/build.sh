# shellcheck shell=bash
# Sourced by run.sh, after conda.sh. Everything here prints to standard error.

# "45 s", "3 min"
duration() {
  if (($1 < 100)); then echo "$1 s"; else echo "$((($1 + 30) / 60)) min"; fi
}

# Reads a build's output, and shows how far it has come by the "[ 42%]" that Make and Ninja print: on one line of a
# terminal, or else on a line for each tenth. A build that ends within a moment shows nothing.
show_progress() {
  local began=$SECONDS shown=0 line percent elapsed text
  while IFS= read -r line; do
    [[ $line =~ ^\[\ *([0-9]+)%\]\ Building ]] || continue
    percent=${BASH_REMATCH[1]} elapsed=$((SECONDS - began))
    ((elapsed >= 2 && percent > 0 && percent < 100)) || continue
    text="Building: $percent%, about $(duration $((1 + elapsed * (100 - percent) / percent))) left"
    if [[ -t 2 ]]; then
      printf '\r%s\033[K' "$text"
    elif ((percent / 10 > shown / 10 || shown == 0)); then
      echo "$text"
    fi
    shown=$percent
  done
  if [[ -t 2 ]] && ((shown > 0)); then printf '\r\033[K'; fi
} >&2

# Usage: build SOURCE_FOLDER TARGET...
# The build's own output is kept in build/build.log, and shown if it fails.
build() {
  local source=$1 folder=$1/build
  shift
  mkdir -p "$folder"
  {
    flock 9 # Two runs in one pipeline must not build at once.
    {
      { [[ -f $folder/Makefile || -f $folder/build.ninja ]] || cmake -S "$source" -B "$folder"; } &&
        NINJA_STATUS='[%p] ' cmake --build "$folder" --target "$@" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
    } 2>&1 </dev/null | tee "$folder/build.log" | show_progress && return
    printf '%s\nThe build failed.\n' "$(<"$folder/build.log")" >&2
    if ! wants_conda && [[ ! -f $folder/Makefile && ! -f $folder/build.ninja ]]; then
      echo "If a library is missing or too old, 'NONET_PACKAGES=conda ./run.sh' takes them all from conda-forge." >&2
    fi
    return 2
  } 9>"$folder/.lock"
}
