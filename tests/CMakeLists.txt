find_package(Catch2 REQUIRED)
nonet_require_version(Catch2 "${Catch2_VERSION}")

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
nonet_compile_options(test_support)
target_link_libraries(test_support PUBLIC Catch2::Catch2 nonet_api)
target_compile_definitions(test_support PRIVATE
  NONET_PROGRAM="$<TARGET_FILE:nonet>" NONET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(NONET_QUICK_BUILD)
  add_library(test_headers OBJECT ${PROJECT_BINARY_DIR}/generated/empty.cpp)
  nonet_compile_options(test_headers)
  target_link_libraries(test_headers PRIVATE Catch2::Catch2)
  target_precompile_headers(test_headers PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.hpp support/test.hpp)
endif()

# Each folder of *_test.cpp files is one program, test_FOLDER, and one test for CTest.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  nonet_program(test_${folder} tests/${folder} test_support)
  add_dependencies(test_${folder} nonet)
  if(NONET_QUICK_BUILD)
    target_precompile_headers(test_${folder} REUSE_FROM test_headers)
  endif()
  add_test(NAME ${folder} COMMAND test_${folder} "~[shared]")
  # Tests tagged [shared] read the public data sets, and are reported as skipped without them.
  file(GLOB sources ${folder}/*.cpp)
  set(reads_shared FALSE)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} tagged REGEX "\\[shared\\]")
    if(tagged)
      set(reads_shared TRUE)
    endif()
  endforeach()
  if(reads_shared)
    add_test(NAME ${folder}-shared COMMAND test_${folder} "[shared]")
    set_tests_properties(${folder}-shared PROPERTIES SKIP_RETURN_CODE 77)
  endif()
endforeach()
include(fuzz/fuzz.cmake)

# The files with tests tagged [kernel], as one program for scripts/arm.sh.
add_executable(test_kernels EXCLUDE_FROM_ALL)
nonet_compile_options(test_kernels)
target_link_libraries(test_kernels PRIVATE test_support)
if(NONET_QUICK_BUILD)
  target_precompile_headers(test_kernels REUSE_FROM test_headers)
endif()
foreach(source IN LISTS test_files)
  file(STRINGS ${source} tagged REGEX "\\[kernel\\]")
  if(tagged)
    target_sources(test_kernels PRIVATE ${source})
  endif()
endforeach()

if(NONET_PYTHON)
  add_test(NAME python COMMAND Python::Interpreter -m pytest -q)
  add_test(NAME python-stubs COMMAND Python::Interpreter -m mypy.stubtest nonet._core)
  add_test(NAME notebooks COMMAND Python::Interpreter notebooks/run.py)
  set_tests_properties(python python-stubs notebooks PROPERTIES WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;NONET_PROGRAM=${PROJECT_BINARY_DIR}/nonet")
endif()

# These start Open MPI and Slurm in a private network, and are reported as skipped where they cannot.
foreach(name mpi slurm hosts)
  add_test(NAME cluster-${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cluster/${name}.sh $<TARGET_FILE:nonet>
    $<$<TARGET_EXISTS:nonet-mpi>:$<TARGET_FILE_DIR:nonet>/nonet-mpi>)
  set_tests_properties(cluster-${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()

# These install into a scratch folder, and use what was installed.
foreach(name tree debian executable)
  add_test(NAME install-${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/${name}.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(install-${name} PROPERTIES SKIP_RETURN_CODE 77 RESOURCE_LOCK install_manifest
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")
endforeach()
add_test(NAME install-routes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/routes.sh)
add_test(NAME install-fetch COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/fetch.sh)
set_tests_properties(install-fetch install-routes PROPERTIES SKIP_RETURN_CODE 77)

foreach(name outputs refusals)
  add_test(NAME limits-${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/limits/${name}.sh $<TARGET_FILE:nonet>)
endforeach()
set_tests_properties(limits-outputs limits-refusals PROPERTIES SKIP_RETURN_CODE 77)

# Nothing links this. It tells editors and clang-tidy how to read the outside project's file.
add_library(outside_project OBJECT EXCLUDE_FROM_ALL install/outside/outside.cpp)
target_include_directories(outside_project SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)

# This drives the page in browsers, and is reported as skipped unless the target `classroom` is built.
add_test(NAME classroom-page COMMAND ${PROJECT_SOURCE_DIR}/apps/classroom/tests/run.sh ${PROJECT_BINARY_DIR})
set_tests_properties(classroom-page PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1800)

# Catch2's macros take several times longer to compile at -O3.
set(CMAKE_CXX_FLAGS_RELEASE "-O1")
