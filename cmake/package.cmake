# Installs the CMake package, and works out what kilim.pc says. Both can be moved with their prefix.
include(CMakePackageConfigHelpers)

get_target_property(library_type kilim TYPE)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/kilim)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/kilim)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright)

# A program links the dependencies of a static Kilim. Those that were built with it are installed with it.
set(found_dependencies "")
set(built_dependencies "")
set(pc_requires "")
set(pc_dependencies "")
foreach(name IN LISTS kilim_dependencies)
  kilim_read_row(${name})
  get_target_property(archive kilim_dependency::${name} KILIM_ARCHIVE)
  if(archive)
    install(DIRECTORY ${KILIM_DEPENDENCY_DIR}/${name}/licence/ DESTINATION ${documents}/${name})
  endif()
  if(archive AND library_type STREQUAL "STATIC_LIBRARY")
    set(file ${CMAKE_STATIC_LIBRARY_PREFIX}kilim-${name}${CMAKE_STATIC_LIBRARY_SUFFIX})
    install(FILES ${archive} DESTINATION ${CMAKE_INSTALL_LIBDIR} RENAME ${file})
    list(APPEND built_dependencies ${name})
    list(APPEND pc_dependencies kilim-${name})
  elseif(NOT archive)
    list(APPEND found_dependencies ${name})
    list(APPEND pc_requires ${row_PKG_CONFIG})
    if(NOT row_PKG_CONFIG)
      list(APPEND pc_dependencies ${name})
    endif()
  endif()
endforeach()

configure_file(${CMAKE_CURRENT_LIST_DIR}/kilim-config.cmake.in kilim-config.cmake @ONLY)
write_basic_package_version_file(kilim-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kilim-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/kilim-config-version.cmake
              ${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake ${CMAKE_CURRENT_LIST_DIR}/dependency_table.cmake
        DESTINATION ${package_dir})

list(JOIN pc_requires " " pc_requires)
list(APPEND pc_dependencies ${system_libraries} ${kilim_libm})
list(TRANSFORM pc_dependencies PREPEND -l REGEX "^[^-]")
list(JOIN pc_dependencies " " pc_dependencies)
# A plain `pkg-config --libs kilim` must be enough for the static library too.
if(library_type STREQUAL "STATIC_LIBRARY")
  set(pc_libs ${pc_dependencies})
else()
  set(pc_scope .private)
endif()
