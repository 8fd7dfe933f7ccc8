# The document and the tools are built without GTK, and tested without a window.
file(GLOB core_sources CONFIGURE_DEPENDS document/*.c tools/*.c)
add_library(kilim_edit_core STATIC ${core_sources})
target_link_libraries(kilim_edit_core PUBLIC kilim_apps_common)

file(GLOB panel_sources CONFIGURE_DEPENDS panels/*.c)
kilim_add_program(kilim-edit kilim-edit)
target_sources(kilim-edit PRIVATE ${panel_sources})
target_link_libraries(kilim-edit PRIVATE kilim_edit_core kilim_dependency::gtk)
target_compile_definitions(kilim-edit PRIVATE GDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_6 GDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_6)

# The walking figure is part of the program, so it is there wherever the program is.
set(figure ${PROJECT_SOURCE_DIR}/assets/walker.png)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${figure})
file(READ ${figure} bytes HEX)
string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
file(CONFIGURE OUTPUT walker.inc CONTENT "${bytes}\n")
target_include_directories(kilim-edit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
