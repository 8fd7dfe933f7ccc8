# Installs the library with its headers, kilim.pc and the CMake package. All three can be moved with their prefix.
include(CMakePackageConfigHelpers)

get_target_property(library_type kilim TYPE)
list(JOIN KILIM_REQUIRES " " requires)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/kilim)

install(TARGETS kilim EXPORT kilim-targets)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/kilim TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/kilim RENAME copyright)

install(EXPORT kilim-targets NAMESPACE kilim:: DESTINATION ${package_dir})
configure_file(${CMAKE_CURRENT_LIST_DIR}/kilim-config.cmake.in kilim-config.cmake @ONLY)
write_basic_package_version_file(kilim-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kilim-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/kilim-config-version.cmake
        DESTINATION ${package_dir})

list(TRANSFORM system_libraries PREPEND -l OUTPUT_VARIABLE system_flags)
list(JOIN system_flags " " system_flags)
# A plain `pkg-config --libs kilim` must be enough for the static library too.
if(library_type STREQUAL STATIC_LIBRARY)
  set(pc_libs ${system_flags})
else()
  set(pc_scope .private)
endif()
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/kilim.pc.in kilim.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kilim.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
