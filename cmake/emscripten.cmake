# WebAssembly, by the Emscripten whose emcc is on the path. Tests run under Node.
find_program(KILIM_EMCC emcc REQUIRED)
file(REAL_PATH ${KILIM_EMCC} emcc)
cmake_path(GET emcc PARENT_PATH emscripten_folder)
include(${emscripten_folder}/cmake/Modules/Platform/Emscripten.cmake)

# A page pays for each byte, in the dependencies too. src/CMakeLists.txt has the drawing code built for speed.
set(small_zlib "-DDYNAMIC_CRC_TABLE -DBUILDFIXED")
set(small_zstd "-DZSTD_NO_INLINE -DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT")
set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG ${small_zlib} ${small_zstd}" CACHE STRING "")
if(PROJECT_NAME STREQUAL "libpng")
  set(small_png "-include \"${CMAKE_CURRENT_LIST_DIR}/small_png.h\"")
endif()
set(EXPAT_NS OFF CACHE BOOL "")
set(EXPAT_MIN_SIZE ON CACHE BOOL "")

# emcc takes longer to start than clang takes over most files, so clang compiles, with emcc's flags. This file is read
# again for each test of the compiler, and the environment carries the command there. Optimising at the link, and
# without position-independent code, makes the module smaller.
if(NOT DEFINED ENV{KILIM_EMSCRIPTEN_CLANG})
  execute_process(COMMAND ${emscripten_folder}/em-config LLVM_ROOT OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE)
  execute_process(COMMAND ${emscripten_folder}/emcc --cflags OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(ENV{KILIM_EMSCRIPTEN_CLANG} "\"${llvm}/clang\" ${flags}")
endif()
set(CMAKE_C_COMPILE_OBJECT "$ENV{KILIM_EMSCRIPTEN_CLANG} <DEFINES> <INCLUDES> <FLAGS> ${small_png} -flto -fno-pic -o <OBJECT> -c <SOURCE>")
