kilim_add_program(kilim-view kilim-view)
target_link_libraries(kilim-view PRIVATE kilim::gl kilim::sdl2)
