# Builds the dependencies that are not found. Each is a CMake run of its own, while Kilim is being configured, so none of
# their options, flags, targets or install rules reach Kilim or the game.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)

option(KILIM_FETCH "Build the dependencies that are not found, from their makers' releases" ON)
set(KILIM_DEPENDENCY_SOURCES "" CACHE PATH "A folder with the dependencies' sources, to use in place of downloads")
set(KILIM_DEPENDENCY_DIR ${PROJECT_BINARY_DIR}/dependencies CACHE PATH "Where dependencies are built")

# What a dependency's build must share with ours, to be for the same machine.
set(kilim_forwarded_variables
  CMAKE_TOOLCHAIN_FILE CMAKE_MAKE_PROGRAM CMAKE_C_COMPILER CMAKE_C_COMPILER_TARGET CMAKE_C_COMPILER_LAUNCHER CMAKE_SYSROOT
  CMAKE_FIND_ROOT_PATH CMAKE_PREFIX_PATH CMAKE_GENERATOR_PLATFORM CMAKE_GENERATOR_TOOLSET CMAKE_MSVC_RUNTIME_LIBRARY
  CMAKE_OSX_ARCHITECTURES CMAKE_OSX_DEPLOYMENT_TARGET CMAKE_OSX_SYSROOT CMAKE_C_FLAGS_RELEASE
  ${CMAKE_TRY_COMPILE_PLATFORM_VARIABLES})
if(CMAKE_CROSSCOMPILING)
  list(APPEND kilim_forwarded_variables CMAKE_SYSTEM_NAME CMAKE_SYSTEM_PROCESSOR)
endif()

# Sets `result` to the folder of a dependency's sources. An archive is unpacked in `work`.
function(kilim_get_sources name work result)
  kilim_read_row(${name})
  list(GET row_URL 0 url)
  cmake_path(GET url FILENAME file)
  if(KILIM_DEPENDENCY_SOURCES AND IS_DIRECTORY ${KILIM_DEPENDENCY_SOURCES}/${name})
    set(${result} ${KILIM_DEPENDENCY_SOURCES}/${name} PARENT_SCOPE)
    return()
  elseif(KILIM_DEPENDENCY_SOURCES)
    set(row_URL file://${KILIM_DEPENDENCY_SOURCES}/${file})
  elseif(FETCHCONTENT_FULLY_DISCONNECTED)
    message(FATAL_ERROR "Kilim needs ${name}, and may not download it: install it, or set KILIM_DEPENDENCY_SOURCES")
  endif()

  set(faults "")
  foreach(url IN LISTS row_URL)
    string(REPLACE " " "%20" url "${url}")
    file(DOWNLOAD ${url} ${work}/${file} TLS_VERIFY ON INACTIVITY_TIMEOUT 60 STATUS status)
    list(POP_FRONT status failed)
    if(NOT failed)
      file(SHA256 ${work}/${file} hash)
      if(hash STREQUAL row_SHA256)
        file(ARCHIVE_EXTRACT INPUT ${work}/${file} DESTINATION ${work}/unpacked)
        file(GLOB folder ${work}/unpacked/*)
        set(${result} ${folder} PARENT_SCOPE)
        return()
      endif()
      set(status "its SHA-256 is ${hash}, not ${row_SHA256}")
    endif()
    string(APPEND faults "\n  ${url}: ${status}")
  endforeach()
  message(FATAL_ERROR "Kilim needs ${name}, which is not installed and could not be fetched:${faults}")
endfunction()

# Runs CMake quietly, and shows what it said only if it fails.
function(kilim_run_cmake name)
  execute_process(COMMAND ${CMAKE_COMMAND} ${ARGN} RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
  if(failed)
    message(NOTICE "${log}")
    message(FATAL_ERROR "Kilim could not build ${name}")
  endif()
endfunction()

# Sets `result` to a script that fills the cache of a dependency's build. Further arguments are NAME=VALUE.
function(kilim_write_settings result)
  set(script "")
  foreach(variable IN LISTS kilim_forwarded_variables)
    if(${variable})
      string(APPEND script "set(${variable} [[${${variable}}]] CACHE STRING \"\")\n")
    endif()
  endforeach()
  # -w, since a game's flags may make errors of warnings.
  foreach(setting IN ITEMS "CMAKE_C_FLAGS=${CMAKE_C_FLAGS} -w" CMAKE_BUILD_TYPE=Release CMAKE_INSTALL_LIBDIR=lib
                  BUILD_SHARED_LIBS=OFF CMAKE_POSITION_INDEPENDENT_CODE=ON CMAKE_C_VISIBILITY_PRESET=hidden
                  CMAKE_POLICY_VERSION_MINIMUM=3.5 CMAKE_POLICY_DEFAULT_CMP0063=NEW ${ARGN})
    string(REGEX MATCH "^([^=]*)=(.*)" _ "${setting}")
    string(APPEND script "set(${CMAKE_MATCH_1} [[${CMAKE_MATCH_2}]] CACHE STRING \"\")\n")
  endforeach()
  set(${result} "${script}" PARENT_SCOPE)
endfunction()

# Installs a static library in KILIM_DEPENDENCY_DIR/NAME, unless one that was built in the same way is there.
function(kilim_build_dependency name)
  kilim_read_row(${name})
  set(prefix ${KILIM_DEPENDENCY_DIR}/${name})
  set(recipes ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/recipes)
  kilim_write_settings(settings CMAKE_INSTALL_PREFIX=${prefix} ${row_OPTIONS} ${ARGN})
  file(SHA256 ${recipes}/CMakeLists.txt recipes_hash)
  string(REGEX REPLACE "set.CMAKE_(TOOLCHAIN_FILE|C_COMPILER_LAUNCHER)[^\n]*\n" "" essentials "${settings}")
  string(SHA256 stamp "${essentials} ${row_SHA256} ${KILIM_DEPENDENCY_SOURCES} ${recipes_hash}")
  file(LOCK ${KILIM_DEPENDENCY_DIR} DIRECTORY GUARD FUNCTION)
  if(EXISTS ${prefix}/${stamp})
    return()
  endif()

  message(STATUS "Building ${name} for Kilim")
  set(work ${prefix}-work)
  file(REMOVE_RECURSE ${prefix} ${work})
  kilim_get_sources(${name} ${work} sources)
  if(NOT row_OPTIONS)
    set(project -S ${recipes} -DNAME=${name} -DSOURCES=${sources})
  elseif(EXISTS ${sources}/${name}/CMakeLists.txt) # as in expat's repository
    set(project -S ${sources}/${name})
  else()
    set(project -S ${sources})
  endif()
  file(WRITE ${work}/settings.cmake "${settings}")
  cmake_host_system_information(RESULT jobs QUERY NUMBER_OF_LOGICAL_CORES)
  kilim_run_cmake(${name} ${project} -B ${work}/build -G ${CMAKE_GENERATOR} -C ${work}/settings.cmake)
  kilim_run_cmake(${name} --build ${work}/build --config Release --parallel ${jobs})
  kilim_run_cmake(${name} -E env --unset=DESTDIR ${CMAKE_COMMAND} --install ${work}/build --config Release)
  file(GLOB licences LIST_DIRECTORIES OFF ${sources}/COPYING* ${sources}/LICEN[CS]E* ${sources}/README.ijg)
  file(COPY ${licences} DESTINATION ${prefix}/licence)
  file(REMOVE_RECURSE ${work})
  file(TOUCH ${prefix}/${stamp})
endfunction()

# Sets `result` to the static library that kilim_build_dependency has made.
function(kilim_get_archive name result)
  kilim_read_row(${name})
  file(GLOB archive ${KILIM_DEPENDENCY_DIR}/${name}/lib/*${row_ARCHIVE}*${CMAKE_STATIC_LIBRARY_SUFFIX})
  set(${result} ${archive} PARENT_SCOPE)
endfunction()

# Sets `result` to the settings by which libpng finds zlib. A game's own is not built yet, so another lends its headers.
function(kilim_locate_zlib result)
  find_package(ZLIB QUIET)
  if(NOT ZLIB_FOUND)
    kilim_build_dependency(zlib)
    kilim_get_archive(zlib ZLIB_LIBRARIES)
    set(ZLIB_INCLUDE_DIR ${KILIM_DEPENDENCY_DIR}/zlib/include)
  endif()
  list(GET ZLIB_LIBRARIES -1 library)
  set(${result} ZLIB_INCLUDE_DIR=${ZLIB_INCLUDE_DIR} ZLIB_LIBRARY=${library} PARENT_SCOPE)
endfunction()

# Clears the variable `target` unless the yajl that it names is seen to be patched. See docs/building.md.
function(kilim_check_yajl target)
  if(CMAKE_SIZEOF_VOID_P EQUAL 8 AND (CMAKE_CROSSCOMPILING_EMULATOR OR NOT CMAKE_CROSSCOMPILING))
    string(REGEX REPLACE "-f(no-)?sanitize[^ ]*" "" CMAKE_C_FLAGS "${CMAKE_C_FLAGS}") # some cannot start on every kernel
    try_run(KILIM_YAJL_IS_UNPATCHED KILIM_YAJL_LINKS ${PROJECT_BINARY_DIR}/CMakeFiles/yajl
            ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/recipes/check_yajl.c LINK_LIBRARIES ${${target}})
    if(KILIM_YAJL_LINKS AND KILIM_YAJL_IS_UNPATCHED EQUAL 0)
      return()
    endif()
  endif()
  message(STATUS "Kilim leaves the installed yajl alone, since it could not be shown to be patched")
  set(${target} "" PARENT_SCOPE)
endfunction()

# Makes the target kilim_dependency::NAME, from what is there or else from source.
function(kilim_require_dependency name)
  kilim_read_row(${name})
  kilim_look_for(${name} found)
  if(found AND name STREQUAL "yajl")
    kilim_check_yajl(found)
  endif()
  if(found)
    kilim_define_dependency(${name} ${found})
    return()
  elseif(NOT KILIM_FETCH)
    message(FATAL_ERROR "Kilim needs ${name}: install it, or turn KILIM_FETCH on")
  endif()

  set(settings "")
  set(needs "")
  if(row_NEEDS)
    cmake_language(CALL kilim_locate_${row_NEEDS} settings)
    set(needs kilim_dependency::${row_NEEDS})
  endif()
  kilim_build_dependency(${name} ${settings})
  kilim_get_archive(${name} archive)
  kilim_define_dependency(${name} ${archive} ${needs})
  set_target_properties(kilim_dependency::${name} PROPERTIES KILIM_ARCHIVE ${archive}
    INTERFACE_INCLUDE_DIRECTORIES ${KILIM_DEPENDENCY_DIR}/${name}/include INTERFACE_COMPILE_DEFINITIONS "${row_DEFINE}")
endfunction()
