cmake_minimum_required(VERSION 3.21)
project(nonet VERSION 1.0.0 DESCRIPTION "The mathematics of Sudoku, Latin squares and Nim" LANGUAGES CXX)

option(NONET_TESTS "Build the tests (needs Catch2)" OFF)
option(NONET_MPI "Build nonet-mpi, if there is an MPI library" ON)
option(NONET_PYTHON "Build the Python package, in python/ of the build folder (needs pybind11)" OFF)
option(NONET_QUICK_BUILD "Precompile the common headers, and compile each folder as one unit" ON)
option(NONET_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NONET_PYTHON)
  # Programs too get -fPIC, to share the libraries' precompiled headers. The second option lets calls be inlined.
  add_compile_options(-fPIC -fno-semantic-interposition)
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/quick_build.cmake)
include(cmake/folders.cmake)

nonet_library(core ${FMT_LINK} PkgConfig::gmp ${ICONV_LIBRARY} ${MAGIC_LINK} ${EXPAT_LINK} ${CGRAPH_LIBRARY})
nonet_library(jobs nonet_core OpenMP::OpenMP_CXX)
nonet_library(board nonet_core)
nonet_library(draw nonet_board ${HARU_LIBRARY})
nonet_library(sat nonet_core ${CADICAL_LIBRARY})
nonet_library(enumerate nonet_jobs nonet_board)
nonet_library(latin nonet_jobs)
nonet_library(magic nonet_jobs nonet_board)
nonet_library(sudoku nonet_jobs nonet_draw nonet_enumerate nonet_sat)
nonet_library(graph nonet_jobs nonet_draw nonet_sat ${NAUTY_LINK} $<BUILD_INTERFACE:Eigen3::Eigen>)
nonet_library(nim nonet_jobs nonet_draw)
nonet_library(verify nonet_jobs ${NAUTY_LINK})
nonet_library(api nonet_enumerate nonet_latin nonet_magic nonet_sudoku nonet_graph nonet_nim nonet_verify)

target_link_libraries(nonet_core PRIVATE
  $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set_source_files_properties(api/version.cpp PROPERTIES COMPILE_DEFINITIONS NONET_VERSION="${PROJECT_VERSION}")
nonet_embed_published_values(nonet_verify)

include(cmake/public_headers.cmake)

foreach(folder core jobs board draw sat enumerate latin magic sudoku graph nim verify)
  nonet_build_quickly(nonet_${folder} O3)
endforeach()
nonet_build_quickly(nonet_api O1)

# A project that takes this one in by FetchContent gets the library alone.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

nonet_program(nonet apps/cli nonet_api CLI11::CLI11)
nonet_program(nonet-bench bench nonet_api)
nonet_build_quickly(nonet O1)
nonet_build_quickly(nonet-bench O1)

if(NONET_MPI)
  include(cmake/mpi.cmake)
endif()
include(cmake/classroom.cmake)
if(NONET_PYTHON)
  include(cmake/python.cmake)
endif()
include(cmake/install.cmake)
include(cmake/package.cmake)

if(NONET_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
