include(${CMAKE_CURRENT_LIST_DIR}/versions.cmake)
nonet_require_version(${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION})

find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(fmt REQUIRED)
set(FMT_LINK fmt::fmt)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE) # Otherwise <fmt/core.h> lacks fmt::format.
endif()
find_package(nlohmann_json REQUIRED)
if(PROJECT_IS_TOP_LEVEL)
  find_package(CLI11 REQUIRED)
endif()
find_package(Boost REQUIRED CONFIG)
find_package(Eigen3 REQUIRED NO_MODULE)
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_library(HARU_LIBRARY hpdf REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmp)
include(${CMAKE_CURRENT_LIST_DIR}/nauty.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/libcxx.cmake)

# Encodings, XML and DOT.
find_library(ICONV_LIBRARY iconv)
if(NOT ICONV_LIBRARY)
  set(ICONV_LIBRARY "") # It is part of the C library, except in a conda environment.
endif()
find_library(MAGIC_LIBRARY magic REQUIRED)
find_library(EXPAT_LIBRARY expat REQUIRED)
find_library(CGRAPH_LIBRARY cgraph REQUIRED)

# Each shared library adds about 0.1 ms to every start. So nonet's own programs take these from static archives, where
# those link; the Python module and the installed libraries take the shared ones. Sets NAME_LINK.
include(CheckFunctionExists)
function(nonet_static_in_programs name shared symbol)
  set(${name}_LINK ${shared} PARENT_SCOPE)
  set(CMAKE_REQUIRED_LIBRARIES ${ARGN})
  check_function_exists(${symbol} NONET_STATIC_${name})
  if(NONET_STATIC_${name} AND PROJECT_IS_TOP_LEVEL)
    add_library(static::${name} INTERFACE IMPORTED)
    target_link_libraries(static::${name} INTERFACE ${ARGN})
    set(choice $<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>,static::${name},${shared}>)
    set(${name}_LINK $<BUILD_INTERFACE:${choice}> $<INSTALL_INTERFACE:${shared}> PARENT_SCOPE)
  endif()
endfunction()
nonet_static_in_programs(MAGIC ${MAGIC_LIBRARY} magic_buffer -l:libmagic.a -l:liblzma.a -l:libbz2.a -lz)
nonet_static_in_programs(EXPAT ${EXPAT_LIBRARY} XML_Parse -l:libexpat.a)
nonet_static_in_programs(NAUTY PkgConfig::nauty sparsenauty -l:libnauty.a)

# Headers only: loading libhwy would add 4 ms to every start. See core/simd.hpp.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

# CaDiCaL's header does not tell its version.
nonet_require_version(Boost "${Boost_VERSION}")
nonet_require_version(CLI11 "${CLI11_VERSION}")
nonet_require_version(Eigen "${Eigen3_VERSION}")
nonet_require_version(fmt "${fmt_VERSION}")
nonet_require_version(GMP "${gmp_VERSION}")
nonet_require_version(nlohmann-json "${nlohmann_json_VERSION}")
nonet_require_header_version(Expat HEADERS expat.h MACROS XML_MAJOR_VERSION XML_MINOR_VERSION)
nonet_require_header_version(Graphviz HEADERS graphviz/graphviz_version.h MACROS PACKAGE_VERSION)
nonet_require_header_version(Highway HEADERS hwy/base.h hwy/highway.h MACROS HWY_MAJOR HWY_MINOR
  HINTS ${HIGHWAY_INCLUDE_DIR})
nonet_require_header_version(libharu HEADERS hpdf_version.h MACROS HPDF_MAJOR_VERSION HPDF_MINOR_VERSION)
nonet_require_header_version(libmagic HEADERS magic.h MACROS MAGIC_VERSION)
nonet_require_header_version(nauty HEADERS nauty.h MACROS NAUTYVERSION HINTS ${nauty_INCLUDE_DIRS} ${NAUTY_INCLUDE_DIR})
