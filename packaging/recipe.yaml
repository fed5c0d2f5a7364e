# The conda package: the program and the Python module. `./run.sh release` hands this to rattler-build.
package:
  name: nonet
  version: ${{ env.get("NONET_VERSION") }}

source:
  path: ..

build:
  script:
    env:
      NONET_PAGE: ${{ env.get("NONET_PAGE", default="") }} # The classroom page, if it has been built.
      CMAKE_BUILD_PARALLEL_LEVEL: ${{ env.get("CMAKE_BUILD_PARALLEL_LEVEL", default="2") }}
    content:
      # conda's own flags would turn on -O2 and hardening in the counters' inner loops.
      - export CXXFLAGS="-isystem $PREFIX/include"
      - cmake -S . -B build -G Ninja $CMAKE_ARGS -DNONET_PYTHON=ON -DNONET_MPI=OFF -DPython_EXECUTABLE="$PYTHON"
      - cmake --build build --target nonet nonet_python manual
      - NONET_FINISHED_BUILD=build "$PYTHON" -m pip install --no-build-isolation --no-deps --no-index .
      - rm "$PREFIX/bin/nonet"
      - cmake --install build --component program --strip
      - if [ -n "$NONET_PAGE" ]; then install -D -m 644 "$NONET_PAGE" "$PREFIX/share/nonet/classroom.html"; fi

requirements:
  build:
    - ${{ compiler("cxx") }}
    - ${{ stdlib("c") }}
    - cmake
    - ninja
    - pkg-config
  host:
    - cadical
    - cli11
    - eigen
    - expat
    - fmt
    - gmp
    - graphviz
    - libboost-devel
    - libgomp
    - libharu
    - libhwy
    - libiconv
    - libmagic
    - nauty
    - nlohmann_json
    - pip
    - pybind11
    - python
    - setuptools
  run:
    - numpy
    - python
  ignore_run_exports:
    from_package: [eigen, libboost-devel, libhwy] # Only their headers are used.

tests:
  - script:
      - nonet reproduce sudoku-3x3
      - python -c "import nonet; assert nonet.count_latin(5) == 161280"

about:
  summary: "The mathematics of Sudoku, Latin squares and Nim: recomputed, and verified"
  license: MIT
  license_file: LICENSE
