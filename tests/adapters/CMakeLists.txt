# Each test_NAME.c is the tests sdl2.NAME and sdl3.NAME, which draw with Mesa's OpenGL on a display of their own.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
if(WIN32)
  list(REMOVE_ITEM tests test_devices.c) # it stands in for SDL's functions, through the dynamic linker
  set(on_display ${PROJECT_SOURCE_DIR}/tests/windows/run_drawing_test) # Wine has a display already
else()
  set(on_display ${KILIM_PYTHON} -B ${PROJECT_SOURCE_DIR}/tests/apps/on_display.py)
endif()
foreach(major 2 3)
  if(NOT TARGET kilim-sdl${major})
    continue()
  endif()
  foreach(source IN LISTS tests)
    string(REGEX REPLACE "test_(.*)\\.c" "sdl${major}.\\1" name ${source})
    add_executable(test.${name} ${source} screen.c)
    set_target_properties(test.${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_compile_definitions(test.${name} PRIVATE KILIM_SDL_MAJOR=${major} SDL_MAIN_HANDLED)
    target_link_libraries(test.${name} PRIVATE kilim_test_support kilim::sdl${major})
    add_test(NAME ${name} COMMAND ${on_display} $<TARGET_FILE:test.${name}>)
    set_property(TEST ${name} PROPERTY ENVIRONMENT KILIM_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} SDL_RENDER_DRIVER=opengl)
  endforeach()
endforeach()

# The install test builds this one; listing it here tells clang-tidy how.
if(TARGET kilim-sdl2)
  add_library(kilim_sdl_consumer OBJECT EXCLUDE_FROM_ALL ../install/consumer/with_sdl/main.c)
  target_link_libraries(kilim_sdl_consumer PRIVATE kilim::sdl2)
endif()
