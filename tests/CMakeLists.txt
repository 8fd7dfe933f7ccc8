pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(kilim_test_support STATIC ${support_sources} $<TARGET_OBJECTS:kilim_objects>)
target_include_directories(kilim_test_support PUBLIC .)
target_link_libraries(kilim_test_support PUBLIC kilim_objects PkgConfig::CMOCKA)
target_compile_definitions(kilim_test_support PUBLIC _XOPEN_SOURCE=700 KILIM_ASSETS="${PROJECT_SOURCE_DIR}/assets")

# Each FOLDER/test_NAME.c is a program, and the test FOLDER.NAME.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS tests)
  string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name ${source})
  add_executable(test.${name} ${source})
  set_target_properties(test.${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(test.${name} PRIVATE kilim_test_support)
  add_test(NAME ${name} COMMAND test.${name})
endforeach()
