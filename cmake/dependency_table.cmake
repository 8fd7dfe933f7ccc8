# The libraries that Kilim uses, a row each. dependencies.cmake reads the rows:
#
#   TARGETS      what a game's own copy, or its CMake package, may call the library
#   PACKAGE      arguments for find_package
#   PKG_CONFIG   its names there, for systems that ship no CMake package
#   URL, SHA256  the makers' release, which is built where the library is not found
#   OPTIONS      for the makers' own CMake project. A row without them is built by recipes/CMakeLists.txt
#   ARCHIVE      a part of the name of the static library that those options give
#   DEFINE       what the users of that static library must define
#   NEEDS        another row

set(kilim_row_expat
  TARGETS EXPAT::EXPAT expat::expat expat  PACKAGE EXPAT  PKG_CONFIG expat
  URL https://github.com/libexpat/libexpat/releases/download/R_2_8_5/expat-2.8.5.tar.xz
  SHA256 1e727b8933ec51a77a9a9d9afcf8e688bce45d907c13e36ab7393fe36e703182
  OPTIONS EXPAT_SHARED_LIBS=OFF EXPAT_BUILD_TOOLS=OFF EXPAT_BUILD_EXAMPLES=OFF EXPAT_BUILD_TESTS=OFF EXPAT_BUILD_DOCS=OFF
  ARCHIVE expat  DEFINE XML_STATIC)

# It has no TARGETS, since only a library that is built already can be tested for its patches.
set(kilim_row_yajl
  PKG_CONFIG yajl
  URL https://github.com/lloyd/yajl/archive/refs/tags/2.1.0.tar.gz
  SHA256 3fb73364a5a30efe615046d07e6db9d09fd2b41c763c5f7d3bfb121cd5c5ac5a)

set(kilim_row_zlib
  TARGETS ZLIB::ZLIB ZLIB::ZLIBSTATIC zlibstatic zlib  PACKAGE ZLIB  PKG_CONFIG zlib
  URL https://zlib.net/zlib-1.3.2.tar.gz https://zlib.net/fossils/zlib-1.3.2.tar.gz
  SHA256 bb329a0a2cd0274d05519d61c667c062e06990d72e125ee2dfa8de64f0119d16)

set(kilim_row_png
  TARGETS PNG::PNG png_static png_shared  PACKAGE PNG 1.6  PKG_CONFIG libpng  NEEDS zlib
  URL https://downloads.sourceforge.net/project/libpng/libpng16/1.6.59/libpng-1.6.59.tar.gz
  SHA256 86a3e4b501f7f50e392c4e456ea158893e9a595b1c63eb88c7bb9f6cf8772dad
  OPTIONS PNG_SHARED=OFF PNG_FRAMEWORK=OFF PNG_TESTS=OFF PNG_TOOLS=OFF PNG_EXECUTABLES=OFF
  ARCHIVE png16)

set(kilim_row_zstd
  TARGETS zstd::libzstd zstd::libzstd_shared zstd::libzstd_static libzstd_static libzstd_shared
  PACKAGE zstd CONFIG  PKG_CONFIG libzstd
  URL https://github.com/facebook/zstd/archive/v1.5.7.tar.gz
  SHA256 37d7284556b20954e56e1ca85b80226768902e2edabd3b649e9e72c0c9012ee3)

set(kilim_row_pcre2
  TARGETS PCRE2::8BIT pcre2-8-static pcre2-8-shared  PACKAGE PCRE2 CONFIG COMPONENTS 8BIT  PKG_CONFIG libpcre2-8
  URL https://github.com/PCRE2Project/pcre2/archive/refs/tags/pcre2-10.47.tar.gz
  SHA256 409c443549b13b216da40049850a32f3e6c57d4224ab11553ab5a786878a158e
  OPTIONS PCRE2_BUILD_PCRE2GREP=OFF PCRE2_BUILD_TESTS=OFF PCRE2_SUPPORT_JIT=OFF PCRE2_STATIC_PIC=ON
  ARCHIVE pcre2-8  DEFINE PCRE2_STATIC)

set(kilim_row_jpeg
  TARGETS JPEG::JPEG libjpeg-turbo::jpeg libjpeg-turbo::jpeg-static  PACKAGE JPEG  PKG_CONFIG libjpeg
  URL https://github.com/libjpeg-turbo/libjpeg-turbo/archive/3.2.0.tar.gz
  SHA256 980dd81f425082aa6d7c9e47fef27554ce7a9ffc8e2f6e863b97d263c5c50858
  OPTIONS ENABLE_SHARED=OFF WITH_TURBOJPEG=OFF WITH_TOOLS=OFF WITH_TESTS=OFF WITH_SIMD=OFF WITH_CRT_DLL=ON
  ARCHIVE jpeg)

set(kilim_row_gif
  TARGETS GIF::GIF  PACKAGE GIF 5.1
  URL https://downloads.sourceforge.net/project/giflib/giflib-6.x/giflib-6.1.3.tar.gz
  SHA256 b65b66b99f0424b93525f987386f22fc5efb9da2bfc92ad4a532249aaffbab0e)

set(kilim_row_webp
  TARGETS WebP::webpdemux webpdemux  PACKAGE WebP CONFIG  PKG_CONFIG libwebpdemux libwebp
  URL https://storage.googleapis.com/downloads.webmproject.org/releases/webp/libwebp-1.6.0.tar.gz
  SHA256 e4ab7009bf0629fd11982d4c2aa83964cf244cffba7347ecd39019a9e38c4564)

# These are used where they are found, and never fetched.
set(kilim_row_isal  TARGETS ISAL::isal  PACKAGE ISAL CONFIG  PKG_CONFIG libisal)
set(kilim_row_sdl2  TARGETS SDL2::SDL2 SDL2::SDL2-static SDL2 SDL2-static  PACKAGE SDL2 2.0.18 CONFIG  PKG_CONFIG sdl2>=2.0.18)
set(kilim_row_sdl3  TARGETS SDL3::SDL3 SDL3::SDL3-static  PACKAGE SDL3 CONFIG  PKG_CONFIG sdl3)
set(kilim_row_glib  PKG_CONFIG glib-2.0>=2.68)
set(kilim_row_pango  PKG_CONFIG pangocairo)
set(kilim_row_gtk  PKG_CONFIG gtk4>=4.6)
set(kilim_row_cmocka  PKG_CONFIG cmocka)
