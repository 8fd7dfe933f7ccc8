# One set of sources gives a library for each SDL that is found: kilim::sdl2 and kilim::sdl3.
file(GLOB sources CONFIGURE_DEPENDS *.c)
file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})

foreach(major 2 3)
  if(NOT SDL${major}_FOUND)
    message(STATUS "kilim-sdl${major} is left out: it needs SDL${major}")
    continue()
  endif()
  set(library kilim-sdl${major})
  add_library(${library} ${sources})
  add_library(kilim::sdl${major} ALIAS ${library})
  target_compile_definitions(${library} PRIVATE KILIM_SDL_MAJOR=${major})
  if(WIN32 AND BUILD_SHARED_LIBS)
    target_compile_definitions(${library} PRIVATE KILIM_BUILDING_DLL)
  endif()
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PUBLIC kilim::kilim PkgConfig::SDL${major} PRIVATE m)
  set_target_properties(${library} PROPERTIES
    EXPORT_NAME sdl${major} POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR} INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)

  install(TARGETS ${library} EXPORT ${library}-targets)
  install(DIRECTORY include/kilim TYPE INCLUDE)
  install(EXPORT ${library}-targets NAMESPACE kilim:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/kilim)
  configure_file(kilim-sdl.pc.in ${library}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()
