# Debian packages, one for each component of install.cmake. dpkg-shlibdeps finds the shared libraries.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The nonet authors" CACHE STRING "The Maintainer field of the Debian packages")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME nonet)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
  "Recomputes the field's published numbers, and checks them with independent\n"
  "verifiers. Solves, rates, explains and draws puzzles and games.")
string(JOIN "" CPACK_DEBIAN_PROGRAM_DESCRIPTION ${CPACK_DEBIAN_PROGRAM_DESCRIPTION})

set(same_release "nonet (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_MPI_PACKAGE_NAME nonet-mpi)
set(CPACK_DEBIAN_MPI_DESCRIPTION "Runs nonet's counts and verifications on MPI ranks.")
set(CPACK_DEBIAN_MPI_PACKAGE_DEPENDS "${same_release}, mpi-default-bin")

# The libraries are static, so a program that links them needs the development files of theirs.
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libnonet-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION "The C++ headers, static libraries and CMake package.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS
  "${same_release}, pkg-config, libfmt-dev, libgmp-dev, libnauty-dev | libnauty2-dev, libcadical-dev, libhpdf-dev, \
libmagic-dev, libexpat1-dev, libgraphviz-dev")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SHLIBDEPS OFF)

include(CPack)

# Nothing links this. It tells editors and clang-tidy how to read what packaging/executable.sh compiles.
add_library(launcher OBJECT EXCLUDE_FROM_ALL apps/launcher/main.cpp)
nonet_compile_options(launcher)
