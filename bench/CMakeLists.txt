if(NOT TARGET kilim-cli)
  message(FATAL_ERROR "The benchmark needs KILIM_BUILD_PROGRAMS")
endif()
pkg_check_modules(PEERS REQUIRED IMPORTED_TARGET sdl2>=2.0.18 pixman-1)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(kilim-bench ${sources})
target_include_directories(kilim-bench PRIVATE ..)
target_link_libraries(kilim-bench PRIVATE kilim_apps_common PkgConfig::PEERS)
target_compile_definitions(kilim-bench PRIVATE KILIM_ASSETS="${PROJECT_SOURCE_DIR}/assets"
                                               KILIM_PROGRAM="$<TARGET_FILE:kilim-cli>")
add_dependencies(kilim-bench kilim-cli)
