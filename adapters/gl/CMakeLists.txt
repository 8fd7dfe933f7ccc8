# kilim::gl. It finds OpenGL's functions at run time, so it needs nothing but Kilim to build.

# Each shaders/NAME.glsl becomes the array NAME_glsl, in bytes, since a compiler may limit the length of a string.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(arrays "")
foreach(shader IN LISTS shaders)
  get_filename_component(name ${shader} NAME_WE)
  file(READ ${shader} text)
  string(REGEX REPLACE " *//[^\n]*" "" text "${text}") # a web page would download the comments and the indents
  string(REGEX REPLACE "\n +" "\n" text "${text}")
  string(HEX "${text}" bytes)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
  string(APPEND arrays "static const char ${name}_glsl[] = {${bytes}0};\n")
endforeach()
file(CONFIGURE OUTPUT shader_sources.h CONTENT "${arrays}")

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(kilim-gl ${sources})
target_include_directories(kilim-gl PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(kilim-gl PUBLIC kilim::kilim)
kilim_finish_library(kilim-gl gl ${CMAKE_CURRENT_SOURCE_DIR}/include kilim-gl.pc.in)
