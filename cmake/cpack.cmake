# `cpack` packs what `cmake --install` would install: as a zip for Windows, and elsewhere as a tarball and, with dpkg, a .deb.
if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_FILE_NAME kilim-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES /\\.git/ /build/)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

find_program(KILIM_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(KILIM_DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Kilim contributors")
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Loads, draws, edits and saves the maps of Tiled, and loads and draws those of LDtk.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For text on maps, for `kilim tiles`, and for building against the library.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core libjs-leaflet pkg-config
       libexpat1-dev libyajl-dev zlib1g-dev libzstd-dev libisal-dev libpng-dev libjpeg-dev libgif-dev libwebp-dev
       libpcre2-dev)

include(CPack)
