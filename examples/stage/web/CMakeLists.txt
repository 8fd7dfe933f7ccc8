# The examples for a page. A link is slow here, and a page would fetch the library again with each program. So they are
# all in one, whose argument chooses among them; no two of them may give one name to functions that are not static.
include(../examples.cmake)

add_executable(web-examples window.c ../stage.c ../script.c ${CMAKE_CURRENT_BINARY_DIR}/main.c)
foreach(name IN LISTS example_names)
  string(MAKE_C_IDENTIFIER run_${name} function)
  target_sources(web-examples PRIVATE ${sources_of_${name}})
  set_source_files_properties(${sources_of_${name}} PROPERTIES COMPILE_DEFINITIONS main=${function})
  string(APPEND choices "    int ${function}(int, char **);\n"
                        "    if (strcmp(argv[1], \"${name}\") == 0) return ${function}(argc - 1, argv + 1);\n")
endforeach()
file(CONFIGURE OUTPUT main.c CONTENT
     "#include <string.h>\nint main(int argc, char **argv)\n{\n    if (argc < 2) return 2;\n${choices}    return 2;\n}\n")

target_include_directories(web-examples PRIVATE ${examples_folder})
target_compile_definitions(web-examples PRIVATE ASSETS="/assets/")
target_compile_options(web-examples PRIVATE -Wno-missing-prototypes)
target_link_libraries(web-examples PRIVATE kilim::kilim)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
set_target_properties(web-examples PROPERTIES
  OUTPUT_NAME examples SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples
  LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/page.js;${assets}")
target_link_options(web-examples PRIVATE
  # Only the examples' own calls lead to a wait, so Asyncify can leave the library's code as fast as it is.
  -sASYNCIFY -sASYNCIFY_IGNORE_INDIRECT -sASYNCIFY_STACK_SIZE=64KB --js-library ${CMAKE_CURRENT_SOURCE_DIR}/page.js
  --preload-file ${PROJECT_SOURCE_DIR}/assets@/assets -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME
  -O1 -sASSERTIONS=0 -Wno-version-check)
