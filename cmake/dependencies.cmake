# Turns a row of dependency_table.cmake into the target kilim_dependency::NAME. The installed package uses this too.
include(${CMAKE_CURRENT_LIST_DIR}/dependency_table.cmake)

# Sets row_TARGETS, row_URL and so on in the calling function.
macro(kilim_read_row name)
  cmake_parse_arguments(row "" "SHA256;ARCHIVE;NEEDS" "TARGETS;PACKAGE;PKG_CONFIG;URL;OPTIONS;DEFINE" ${kilim_row_${name}})
endmacro()

# Sets `found` to the first of the targets that exists, unless it is set already.
macro(kilim_take_first_target)
  foreach(target IN ITEMS ${ARGN})
    if(NOT found AND TARGET ${target})
      set(found ${target})
    endif()
  endforeach()
endmacro()

# Sets `result` to the game's own target, or else to that of an installed copy, or else to nothing.
function(kilim_look_for name result)
  kilim_read_row(${name})
  string(TOUPPER ${name} upper)
  set(found "${KILIM_${upper}_TARGET}")
  kilim_take_first_target(${row_TARGETS})
  if(NOT found AND row_PACKAGE)
    find_package(${row_PACKAGE} QUIET)
    kilim_take_first_target(${row_TARGETS})
  endif()
  # pkg-config knows only the libraries of this machine, unless a toolchain has pointed it elsewhere.
  if(NOT found AND row_PKG_CONFIG AND (DEFINED ENV{PKG_CONFIG_LIBDIR} OR NOT (CMAKE_CROSSCOMPILING OR CMAKE_SYSROOT)))
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
      pkg_check_modules(KILIM_PC_${upper} QUIET IMPORTED_TARGET ${row_PKG_CONFIG})
      kilim_take_first_target(PkgConfig::KILIM_PC_${upper})
    endif()
  endif()
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Further arguments are what it links.
function(kilim_define_dependency name)
  add_library(kilim_dependency::${name} INTERFACE IMPORTED)
  target_link_libraries(kilim_dependency::${name} INTERFACE ${ARGN})
endfunction()

# Makes the target if the library is there, and otherwise does nothing.
function(kilim_find_dependency name)
  if(NOT TARGET kilim_dependency::${name})
    kilim_look_for(${name} found)
    if(found)
      kilim_define_dependency(${name} ${found})
    endif()
  endif()
endfunction()
