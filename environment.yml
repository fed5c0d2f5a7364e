# Everything that the build and the C++ tests need, without root. See docs/install.md.
name: nonet
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - binutils
  - cmake >=3.21
  - make
  - ninja
  - pkg-config
  - cadical
  - catch2
  - cli11
  - eigen
  - expat
  - fmt
  - gmp
  - graphviz
  - libboost-devel
  - libharu
  - libhwy
  - libmagic
  - nauty
  - nlohmann_json
