# One folder is one target, made of every .cpp file below it.

function(nonet_compile_options target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(${target} SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
  # Highway's own assertions call into its library, which is not linked.
  target_compile_definitions(${target} PRIVATE $<$<NOT:$<CONFIG:Release>>:HWY_IS_DEBUG_BUILD=0>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${NONET_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 warns falsely of "text" + string.
    target_compile_options(${target} PRIVATE -Wno-array-bounds -Wno-restrict -Wno-stringop-overflow
      -Wno-stringop-overread)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Later ones warn falsely of paths that inlining makes up, and of a reference that a temporary view hands on.
    target_compile_options(${target} PRIVATE -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread
      -Wno-maybe-uninitialized -Wno-dangling-reference)
  endif()
  if(NONET_QUICK_BUILD)
    # In a unit every file is an included one, and sees its neighbours' names. The linter reads each alone.
    target_compile_options(${target} PRIVATE -Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  target_link_libraries(${target} PRIVATE ${FMT_LINK})
endfunction()

function(nonet_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  add_library(nonet_${folder} STATIC ${sources})
  nonet_compile_options(nonet_${folder})
  target_link_libraries(nonet_${folder} PRIVATE ${ARGN})
  set_target_properties(nonet_${folder} PROPERTIES EXPORT_NAME ${folder})
  if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS nonet_${folder} EXPORT nonet COMPONENT development)
  endif()
endfunction()

function(nonet_program name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  add_executable(${name} ${sources})
  nonet_compile_options(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# The program carries verify/published/*.tsv, so that it can compare wherever it is installed.
function(nonet_embed_published_values target)
  file(GLOB tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/verify/published/*.tsv)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tables})
  set(entries "")
  foreach(table IN LISTS tables)
    cmake_path(GET table STEM name)
    file(READ ${table} text)
    string(APPEND entries "{\"${name}\", R\"tsv(${text})tsv\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/published_tables.inc CONTENT "@entries@" @ONLY)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
