# The library's tests as WebAssembly, under Node. A link is slow there, so they are all in one program, whose argument
# chooses among them.
set(tests_folder ${PROJECT_SOURCE_DIR}/tests)

add_library(cmocka STATIC ${KILIM_DEPENDENCY_SOURCES}/cmocka/src/cmocka.c)
target_include_directories(cmocka SYSTEM PUBLIC ${KILIM_DEPENDENCY_SOURCES}/cmocka/include)
target_compile_definitions(cmocka PUBLIC _UINTPTR_T PRIVATE _XOPEN_SOURCE=700 HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H
                           _cmocka_run_group_tests=run_all_cases)
target_compile_options(cmocka PRIVATE -w -include stdint.h)

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${tests_folder} ${tests_folder}/*/test_*.c)
list(FILTER tests EXCLUDE REGEX "^(apps|adapters|gl|windows)/")
list(REMOVE_ITEM tests image/test_jpeg_gif_webp.c) # it makes its images with the libraries that are left out
list(REMOVE_ITEM tests view/test_cost.c) # it takes long, and nothing in it depends on the platform
file(GLOB support_sources CONFIGURE_DEPENDS ${tests_folder}/support/*.c)
add_executable(web-tests skipping.c ${support_sources} ${CMAKE_CURRENT_BINARY_DIR}/main.c $<TARGET_OBJECTS:kilim_objects>)

foreach(source IN LISTS tests)
  string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name ${source})
  string(MAKE_C_IDENTIFIER run_${name} function)
  target_sources(web-tests PRIVATE ${tests_folder}/${source})
  set_source_files_properties(${tests_folder}/${source} PROPERTIES COMPILE_DEFINITIONS main=${function})
  string(APPEND choices "    int ${function}(void);\n    if (strcmp(argv[1], \"${name}\") == 0) return ${function}();\n")
  add_test(NAME ${name} COMMAND web-tests ${name})
  set_tests_properties(${name} PROPERTIES LABELS core FAIL_REGULAR_EXPRESSION "Running 0 test")
endforeach()
set_tests_properties(view.invariants PROPERTIES ENVIRONMENT KILIM_SEEDS=1 COST 50) # the longest by far
set_tests_properties(light.invariants view.sight PROPERTIES ENVIRONMENT_MODIFICATION KILIM_SEEDS=unset:) # their usual run is shorter
file(CONFIGURE OUTPUT main.c CONTENT
     "#include <string.h>\nint main(int argc, char **argv)\n{\n    if (argc != 2) return 2;\n${choices}    return 2;\n}\n")

target_include_directories(web-tests PRIVATE ${tests_folder})
target_compile_definitions(web-tests PRIVATE _XOPEN_SOURCE=700 KILIM_ASSETS="${PROJECT_SOURCE_DIR}/assets"
                                             KILIM_TESTS="${tests_folder}")
target_compile_options(web-tests PRIVATE -Wno-missing-prototypes)
target_link_libraries(web-tests PRIVATE kilim_objects cmocka)
target_link_options(web-tests PRIVATE -O1 -Wl,--lto-O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sASSERTIONS=0
                    -sSTACK_OVERFLOW_CHECK=1 --pre-js ${CMAKE_CURRENT_SOURCE_DIR}/environment.js -Wno-version-check)
