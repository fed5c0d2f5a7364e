# Refuses a compiler or library that is older than its line of least_versions.txt.
option(NONET_CHECK_VERSIONS "Refuse compilers and libraries older than those that nonet was tried with" ON)

# A version that could not be found out is empty, and passes.
function(nonet_require_version name found)
  file(STRINGS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/least_versions.txt line REGEX "^${name} ")
  string(REGEX MATCH " ([0-9.]+) " _ "${line}")
  if(NONET_CHECK_VERSIONS AND line AND NOT found STREQUAL "" AND found VERSION_LESS CMAKE_MATCH_1)
    message(FATAL_ERROR "nonet needs ${name} ${CMAKE_MATCH_1} or later, and this is ${found}. "
      "'NONET_PACKAGES=conda ./run.sh' builds with conda-forge's, and -DNONET_CHECK_VERSIONS=OFF tries this one.")
  endif()
endfunction()

# For a library with no CMake package: its version is the values of the MACROS in its HEADERS, joined by points.
function(nonet_require_header_version name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "HEADERS;MACROS;HINTS")
  set(lines "")
  foreach(header IN LISTS given_HEADERS)
    unset(path)
    find_file(path ${header} HINTS ${given_HINTS} NO_CACHE)
    if(path)
      file(STRINGS ${path} more REGEX "^# *define")
      string(APPEND lines "${more}")
    endif()
  endforeach()
  set(parts "")
  foreach(macro IN LISTS given_MACROS)
    if(lines MATCHES "define[ \t]+${macro}[ \t]+\"?([0-9.]+)")
      list(APPEND parts ${CMAKE_MATCH_1})
    endif()
  endforeach()
  list(JOIN parts . found)
  string(REGEX REPLACE "^([0-9])([0-9][0-9])$" "\\1.\\2" found "${found}") # libmagic writes 5.44 as 544.
  nonet_require_version(${name} "${found}")
endfunction()
