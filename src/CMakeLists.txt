set(KILIM_REQUIRES expat yajl zlib libzstd libisal libpng libpcre2-8)
pkg_check_modules(KILIM_DEPENDENCIES REQUIRED IMPORTED_TARGET ${KILIM_REQUIRES})
find_path(KILIM_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
if(NOT WIN32)
  set(system_libraries m pthread)
endif()

file(GLOB sources CONFIGURE_DEPENDS */*.c)

# Tests link these objects, to reach what the shared library hides.
add_library(kilim_objects OBJECT ${sources})
set_target_properties(kilim_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(kilim_objects PUBLIC ${PROJECT_SOURCE_DIR}/include .)
target_include_directories(kilim_objects SYSTEM PRIVATE ${KILIM_STB_DIR})
target_link_libraries(kilim_objects PUBLIC PkgConfig::KILIM_DEPENDENCIES ${system_libraries})
if(WIN32 AND BUILD_SHARED_LIBS)
  target_compile_definitions(kilim_objects PRIVATE KILIM_BUILDING_DLL)
endif()
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # There gcc spills AVX registers to a stack that it does not align for them.
  target_compile_options(kilim_objects PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

add_library(kilim $<TARGET_OBJECTS:kilim_objects>)
add_library(kilim::kilim ALIAS kilim)
target_include_directories(kilim PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(kilim PRIVATE PkgConfig::KILIM_DEPENDENCIES ${system_libraries})
set_target_properties(kilim PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

include(${PROJECT_SOURCE_DIR}/cmake/package.cmake)
