add_subdirectory(common)
add_subdirectory(cli)

pkg_check_modules(SDL2 IMPORTED_TARGET sdl2>=2.0.18)
if(SDL2_FOUND)
  add_subdirectory(view)
else()
  message(STATUS "kilim-view is left out: it needs SDL2")
endif()
