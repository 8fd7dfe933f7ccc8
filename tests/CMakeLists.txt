find_package(PkgConfig REQUIRED)
kilim_find_dependency(cmocka)
if(NOT TARGET kilim_dependency::cmocka)
  message(FATAL_ERROR "The tests need cmocka")
endif()

if(MINGW)
  # cmocka's printf is declared as Microsoft's, and a long has 32 bits.
  add_compile_options(-Wno-format -Wno-conversion -Wno-pedantic -O1)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
if(WIN32)
  list(APPEND support_sources windows/posix.c)
endif()
add_library(kilim_test_support STATIC ${support_sources} $<TARGET_OBJECTS:kilim_objects>)
target_include_directories(kilim_test_support PUBLIC .)
target_link_libraries(kilim_test_support PUBLIC kilim_objects kilim_dependency::cmocka)
target_compile_definitions(kilim_test_support PUBLIC _XOPEN_SOURCE=700 KILIM_ASSETS="${PROJECT_SOURCE_DIR}/assets"
                                                     KILIM_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")

# Each FOLDER/test_NAME.c is a program, and the test FOLDER.NAME. These need the library alone.
add_custom_target(core-tests)
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
list(FILTER tests EXCLUDE REGEX "^(apps|adapters|gl)/")
if(WIN32)
  list(REMOVE_ITEM tests base/test_system.c)
else()
  list(FILTER tests EXCLUDE REGEX "^windows/")
endif()
foreach(source IN LISTS tests)
  string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name ${source})
  add_executable(test.${name} ${source})
  set_target_properties(test.${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(test.${name} PRIVATE kilim_test_support)
  add_test(NAME ${name} COMMAND test.${name})
  set_tests_properties(${name} PROPERTIES LABELS core FAIL_REGULAR_EXPRESSION "Running 0 test")
  add_dependencies(core-tests test.${name})
endforeach()

# Few machines have a locale with a decimal comma, so the tests that need one get their own.
find_program(KILIM_LOCALEDEF localedef)
if(KILIM_LOCALEDEF AND NOT WIN32)
  add_test(NAME support.locale COMMAND ${KILIM_LOCALEDEF} -i de_DE -f UTF-8 ${CMAKE_CURRENT_BINARY_DIR}/de_DE.UTF-8)
  set_tests_properties(support.locale PROPERTIES FIXTURES_SETUP locale)
  set_tests_properties(format.sample format.ldtk format.save_layout
                       PROPERTIES FIXTURES_REQUIRED locale ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
endif()

# Not a test of its own: corpus/check_saving.py runs it on maps from outside the project.
add_executable(round-trip corpus/round_trip.c)
target_link_libraries(round-trip PRIVATE kilim_test_support)

# The same for corpus/check_ldtk_rules.py.
add_executable(ldtk-rules corpus/ldtk_rules.c)
target_link_libraries(ldtk-rules PRIVATE kilim_test_support)

# Debian's Python comes first, since it is the one that sees Debian's python3-pil.
find_program(KILIM_PYTHON python3 HINTS /usr/bin REQUIRED)

# Programs in C++ must link the same sanitizers as the library.
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  set(cxx_compiler clang++)
else()
  set(cxx_compiler c++)
endif()

# Adds FOLDER/test_NAME.py as the test FOLDER.NAME. Further arguments are a command to run it under.
function(kilim_add_python_test name)
  string(REPLACE "." "/test_" script ${name})
  add_test(NAME ${name} COMMAND ${ARGN} ${KILIM_PYTHON} -B ${PROJECT_SOURCE_DIR}/tests/${script}.py)
  set_property(TEST ${name} PROPERTY ENVIRONMENT
    KILIM_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} KILIM_BUILD_DIR=${PROJECT_BINARY_DIR}
    KILIM_C_COMPILER=${CMAKE_C_COMPILER} "KILIM_C_FLAGS=${CMAKE_C_FLAGS}"
    KILIM_CXX_COMPILER=${cxx_compiler} PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/apps
    KILIM_LIBRARY_TYPE=$<TARGET_PROPERTY:kilim,TYPE>)
endfunction()

kilim_add_python_test(tools.check_layers)
add_subdirectory(adapters)
add_subdirectory(gl)
add_subdirectory(fuzz)
if(WIN32)
  kilim_add_python_test(windows.programs)
  target_link_libraries(test.load.stream PRIVATE -l:libwinpthread.a)
  set_tests_properties(view.state edit.random PROPERTIES ENVIRONMENT KILIM_SEEDS=2)
  set_tests_properties(windows.programs PROPERTIES RUN_SERIAL ON) # no other window may take the keys
elseif(KILIM_BUILD_PROGRAMS)
  kilim_add_python_test(install.install)
  kilim_add_python_test(api.api)
  kilim_add_python_test(api.docs)
  kilim_add_python_test(install.fetch)
  kilim_add_python_test(install.packages)
  add_subdirectory(apps)
endif()
if(TARGET kilim-bench)
  kilim_add_python_test(bench.smoke)
endif()

# One seed is a map of every kind, which takes minutes under a sanitizer or an emulator. The strict build runs all.
if(CMAKE_CROSSCOMPILING OR CMAKE_C_FLAGS MATCHES "-fsanitize")
  set_tests_properties(view.invariants PROPERTIES ENVIRONMENT KILIM_SEEDS=1)
endif()
if(CMAKE_CROSSCOMPILING) # of those invariants, only this one depends on the processor
  set_property(TEST view.invariants APPEND PROPERTY ENVIRONMENT KILIM_ONLY=fast_equals_plain*)
  set_tests_properties(light.invariants view.sight PROPERTIES ENVIRONMENT_MODIFICATION KILIM_SEEDS=unset:) # their usual run is shorter
endif()

# A fresh build folder has no record of times. Starting the longest tests first keeps all processors busy to the end.
set_tests_properties(view.invariants view.save_png PROPERTIES COST 50)
