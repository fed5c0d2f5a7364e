# The page's engine: the bridge and the part of the library that it reaches, as WebAssembly.
# This is a project of its own, since it has another compiler. build.sh drives it.
cmake_minimum_required(VERSION 3.21)
project(nonet-engine LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sources.txt)
file(STRINGS sources.txt patterns REGEX "^[^#]")
list(TRANSFORM patterns PREPEND ${root})
file(GLOB sources CONFIGURE_DEPENDS ${patterns})

# The system's include folder holds its own C library too, so only these libraries' headers are linked in.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(library boost fmt hwy nlohmann)
  find_path(${library}_parent ${library} HINTS ${NONET_HEADERS} /usr/local/include /usr/include
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_parent}/${library} ${PROJECT_BINARY_DIR}/include/${library} SYMBOLIC)
endforeach()

add_executable(engine ${sources})
target_include_directories(engine PRIVATE ${root} stand_ins)
target_include_directories(engine SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
target_compile_definitions(engine PRIVATE NDEBUG NONET_WITHOUT_CADICAL NONET_WITHOUT_GMP
  HWY_COMPILE_ONLY_SCALAR FMT_DEPRECATED_HEAVY_CORE
  BOOST_NO_CXX98_FUNCTION_BASE # Boost 1.74 uses std::unary_function, which newer libc++ lacks.
  FMT_CONSTEVAL=) # The native build has checked the format strings.
target_compile_options(engine PRIVATE -std=c++20 -O1 -fwasm-exceptions -Wno-unknown-pragmas
  "SHELL:-Xclang -fno-pch-timestamp")
target_precompile_headers(engine PRIVATE stand_ins/standard.h)
target_link_options(engine PRIVATE -O1 -fwasm-exceptions --no-entry -sMODULARIZE=1
  -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH=1 -sFILESYSTEM=0
  -sINCOMING_MODULE_JS_API=wasmBinary,locateFile # What worker.ts passes. Newer releases ignore what is not listed.
  -sEXPORTED_FUNCTIONS=_answer,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToUTF8,lengthBytesUTF8)
