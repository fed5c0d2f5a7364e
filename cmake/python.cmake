# Makes python/nonet in the build folder: the extension module, beside links to the package's own files.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_path(PYBIND11_INCLUDE_DIR pybind11/pybind11.h REQUIRED)
nonet_require_header_version(pybind11 HEADERS pybind11/detail/common.h
  MACROS PYBIND11_VERSION_MAJOR PYBIND11_VERSION_MINOR HINTS ${PYBIND11_INCLUDE_DIR})

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/apps/python/bindings/*.cpp)
Python_add_library(nonet_python MODULE WITH_SOABI ${sources})
nonet_compile_options(nonet_python)
target_include_directories(nonet_python SYSTEM PRIVATE ${PYBIND11_INCLUDE_DIR})
target_compile_options(nonet_python PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(nonet_python PRIVATE nonet_api)
target_link_options(nonet_python PRIVATE LINKER:--exclude-libs,ALL)
set(package ${PROJECT_BINARY_DIR}/python/nonet)
set_target_properties(nonet_python PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package} CXX_VISIBILITY_PRESET hidden)

file(MAKE_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/apps/python/nonet/*.*)
foreach(path IN LISTS files)
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK ${path} ${package}/${name} SYMBOLIC)
endforeach()
