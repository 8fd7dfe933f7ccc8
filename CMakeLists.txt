cmake_minimum_required(VERSION 3.21)

file(STRINGS include/kilim/base.h version_lines REGEX "^#define KILIM_VERSION_")
string(REGEX MATCHALL "[0-9]+" version_numbers "${version_lines}")
list(JOIN version_numbers "." version)
project(kilim VERSION ${version} DESCRIPTION "A 2D tile-map engine" LANGUAGES C)

option(KILIM_BUILD_PROGRAMS "Build kilim and kilim-view" ${PROJECT_IS_TOP_LEVEL})
option(KILIM_BUILD_TESTS "Build the tests" OFF)
option(KILIM_BUILD_BENCH "Build the benchmark" OFF)
option(KILIM_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # Fused multiply-adds would round differently from one machine to the next.
  add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                      -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla -Wundef)
  if(KILIM_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
  endif()
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)

add_subdirectory(src)
if(KILIM_BUILD_PROGRAMS)
  add_subdirectory(apps)
  install(DIRECTORY assets DESTINATION ${CMAKE_INSTALL_DATADIR}/kilim)
endif()
if(KILIM_BUILD_BENCH AND EXISTS ${PROJECT_SOURCE_DIR}/bench)
  add_subdirectory(bench)
endif()
if(KILIM_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
