# What the library and its adapters have in common. TARGET is also known as kilim::NAME, and is installed with the
# headers in HEADERS/kilim and with a file for pkg-config made from TEMPLATE.
function(kilim_finish_library target name headers template)
  add_library(kilim::${name} ALIAS ${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${headers}>)
  target_link_libraries(${target} PRIVATE ${kilim_libm})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} DEFINE_SYMBOL KILIM_BUILDING_DLL POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
  if(NOT KILIM_INSTALL)
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT target STREQUAL "kilim") # a game builds only the adapters that it links
      set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    return()
  endif()

  install(TARGETS ${target} EXPORT ${target}-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY ${headers}/kilim TYPE INCLUDE)
  install(EXPORT ${target}-targets NAMESPACE kilim:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/kilim)
  file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(${template} ${target}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${target}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
