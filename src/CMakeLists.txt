set(KILIM_REQUIRES expat yajl zlib libzstd libisal libpng libpcre2-8)
pkg_check_modules(KILIM_DEPENDENCIES REQUIRED IMPORTED_TARGET ${KILIM_REQUIRES})
find_path(KILIM_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.c)

# Tests link these objects, to reach what the shared library hides.
add_library(kilim_objects OBJECT ${sources})
set_target_properties(kilim_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(kilim_objects PUBLIC ${PROJECT_SOURCE_DIR}/include .)
target_include_directories(kilim_objects SYSTEM PRIVATE ${KILIM_STB_DIR})
target_link_libraries(kilim_objects PUBLIC PkgConfig::KILIM_DEPENDENCIES m pthread)

add_library(kilim $<TARGET_OBJECTS:kilim_objects>)
add_library(kilim::kilim ALIAS kilim)
target_include_directories(kilim PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(kilim PRIVATE PkgConfig::KILIM_DEPENDENCIES m pthread)
set_target_properties(kilim PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

include(${PROJECT_SOURCE_DIR}/cmake/package.cmake)
