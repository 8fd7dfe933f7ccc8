# Finds the examples that use the stage: each NAME.c and each folder NAME in examples/, but for the two that have windows
# of their own. Sets example_names, and sources_of_NAME for each.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH examples_folder)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${examples_folder} ${examples_folder}/*.c ${examples_folder}/*/*.c)
list(FILTER sources EXCLUDE REGEX "^(stage/|opengl|raylib)")
foreach(source IN LISTS sources)
  string(REGEX MATCH "^[^./]+" name ${source})
  list(APPEND example_names ${name})
  list(APPEND sources_of_${name} ${examples_folder}/${source})
endforeach()
list(REMOVE_DUPLICATES example_names)
