if(NOT TARGET kilim-cli OR NOT TARGET kilim-sdl2)
  message(FATAL_ERROR "The benchmark needs KILIM_BUILD_PROGRAMS and SDL2")
endif()
pkg_check_modules(PIXMAN REQUIRED IMPORTED_TARGET pixman-1)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(kilim-bench ${sources})
target_include_directories(kilim-bench PRIVATE ..)
target_link_libraries(kilim-bench PRIVATE kilim_apps_common kilim::gl kilim::sdl2 PkgConfig::PIXMAN)
target_compile_definitions(kilim-bench PRIVATE KILIM_ASSETS="${PROJECT_SOURCE_DIR}/assets"
                                               KILIM_PROGRAM="$<TARGET_FILE:kilim-cli>")
add_dependencies(kilim-bench kilim-cli)

# Without it, paths and sight are timed with nothing beside them.
pkg_check_modules(LIBTCOD QUIET IMPORTED_TARGET libtcod)
if(LIBTCOD_FOUND)
  target_link_libraries(kilim-bench PRIVATE PkgConfig::LIBTCOD)
  target_compile_definitions(kilim-bench PRIVATE BENCH_HAS_LIBTCOD)
endif()

# Without it, SDL3's blits are not among the peers. It is opened at run time, and not linked.
pkg_check_modules(BENCH_SDL3 QUIET sdl3)
if(BENCH_SDL3_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set_source_files_properties(peer_sdl3.c PROPERTIES INCLUDE_DIRECTORIES "${BENCH_SDL3_INCLUDE_DIRS}"
                              COMPILE_DEFINITIONS "BENCH_SDL3_LIBRARY=\"${BENCH_SDL3_LIBDIR}/libSDL3.so.0\"")
  target_link_libraries(kilim-bench PRIVATE ${CMAKE_DL_LIBS})
endif()
