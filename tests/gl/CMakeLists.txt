# Each test_NAME.c is the tests gl.NAME and gles.NAME, which draw with Mesa. Only under Wine do they need a display.
if(NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(EGL IMPORTED_TARGET egl glesv2)
endif()
if(NOT EGL_FOUND AND NOT WIN32)
  message(STATUS "The tests of kilim-gl are left out: they need EGL and OpenGL ES")
  return()
endif()

add_library(kilim_gl_test_support STATIC context.c showing.c)
target_link_libraries(kilim_gl_test_support PUBLIC kilim_test_support kilim::gl)
if(WIN32)
  set(apis gl)
  set(launcher ${PROJECT_SOURCE_DIR}/tests/windows/run_drawing_test)
  target_sources(kilim_gl_test_support PRIVATE ../windows/gl_context.c)
  target_link_libraries(kilim_gl_test_support PUBLIC opengl32)
  target_include_directories(kilim_gl_test_support PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

  # Windows links only OpenGL 1.1, so each function that the tests can call becomes a macro that looks it up.
  find_file(KILIM_GL_HEADER GL/glcorearb.h PATHS ${CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH REQUIRED)
  file(STRINGS ${KILIM_GL_HEADER} declarations REGEX "^GLAPI ")
  string(REGEX MATCHALL "gl[A-Z][A-Za-z0-9_]*" names "${declarations}")
  set(macros "#include <GL/glcorearb.h>\n#undef near\n#undef far\n")
  foreach(name IN LISTS names)
    string(TOUPPER ${name} upper)
    string(APPEND macros "#define ${name} ((PFN${upper}PROC)find_gl_function(\"${name}\"))\n")
  endforeach()
  file(CONFIGURE OUTPUT gl_calls.h CONTENT "${macros}")
else()
  set(apis gl gles)
  target_link_libraries(kilim_gl_test_support PUBLIC PkgConfig::EGL)
endif()

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
foreach(source IN LISTS tests)
  string(REGEX REPLACE "test_(.*)\\.c" "\\1" name ${source})
  add_executable(test.gl.${name} ${source})
  set_target_properties(test.gl.${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(test.gl.${name} PRIVATE kilim_gl_test_support)
  foreach(api IN LISTS apis)
    add_test(NAME ${api}.${name} COMMAND ${launcher} $<TARGET_FILE:test.gl.${name}>)
    set_property(TEST ${api}.${name} PROPERTY ENVIRONMENT KILIM_API=${api})
  endforeach()
endforeach()

# Not a test of its own: .ci/run gives it maps from outside the project.
add_executable(compare-gl compare.c)
target_link_libraries(compare-gl PRIVATE kilim_gl_test_support)

# The install test builds this one; listing it here tells clang-tidy how.
add_library(kilim_gl_consumer OBJECT EXCLUDE_FROM_ALL ../install/consumer/with_gl.c)
target_link_libraries(kilim_gl_consumer PRIVATE kilim::gl)

# `scripts/test outside` builds this one; listing it here tells clang-tidy how.
add_library(kilim_outside_game OBJECT EXCLUDE_FROM_ALL ../install/consumer/game/main.c)
target_link_libraries(kilim_outside_game PRIVATE kilim::gl)
