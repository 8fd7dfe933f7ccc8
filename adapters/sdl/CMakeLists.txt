# One set of sources gives a library for each SDL that is found: kilim::sdl2 and kilim::sdl3.
file(GLOB sources CONFIGURE_DEPENDS *.c)

foreach(major 2 3)
  if(NOT TARGET kilim_dependency::sdl${major})
    message(STATUS "kilim-sdl${major} is left out: it needs SDL${major}")
    continue()
  endif()
  set(library kilim-sdl${major})
  add_library(${library} ${sources})
  target_compile_definitions(${library} PRIVATE KILIM_SDL_MAJOR=${major})
  target_link_libraries(${library} PUBLIC kilim::kilim kilim_dependency::sdl${major})
  kilim_finish_library(${library} sdl${major} ${CMAKE_CURRENT_SOURCE_DIR}/include kilim-sdl.pc.in)
endforeach()
