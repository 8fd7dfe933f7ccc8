kilim_add_program(kilim-edit kilim-edit)
target_link_libraries(kilim-edit PRIVATE PkgConfig::GTK4)
target_compile_definitions(kilim-edit PRIVATE GDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_6 GDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_6)

# The walking figure is part of the program, so it is there wherever the program is.
set(figure ${PROJECT_SOURCE_DIR}/assets/walker.png)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${figure})
file(READ ${figure} bytes HEX)
string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
file(CONFIGURE OUTPUT walker.inc CONTENT "${bytes}\n")
target_include_directories(kilim-edit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
