add_subdirectory(common)
add_subdirectory(cli)

if(SDL2_FOUND)
  add_subdirectory(view)
else()
  message(STATUS "kilim-view is left out: it needs SDL2")
endif()
