# Builds the library NAME from the folder SOURCES. It is for those that need no tests of the system, and whose own
# projects are missing, out of date, or build much besides.
cmake_minimum_required(VERSION 3.21)
project(${NAME} C)

# Changes a copy of one of yajl's files. It stops the build unless the file has either the fault or a known patch.
function(mend file fault remedy known_patch)
  file(READ ${SOURCES}/src/${file} text)
  string(REGEX REPLACE "${fault}" "${remedy}" mended "${text}")
  if(mended STREQUAL text AND NOT text MATCHES "${known_patch}")
    message(FATAL_ERROR "yajl's ${file} is not as expected, and so cannot be patched")
  endif()
  file(WRITE ${PROJECT_BINARY_DIR}/${file} "${mended}")
  list(REMOVE_ITEM sources ${SOURCES}/src/${file})
  set(sources ${sources} ${PROJECT_BINARY_DIR}/${file} PARENT_SCOPE)
endfunction()

if(NAME STREQUAL "zlib")
  file(GLOB sources ${SOURCES}/*.c)
  list(FILTER sources EXCLUDE REGEX "/gz[a-z]*\\.c$")
  install(FILES ${SOURCES}/zlib.h ${SOURCES}/zconf.h DESTINATION include)

elseif(NAME STREQUAL "zstd")
  file(GLOB sources ${SOURCES}/lib/common/*.c ${SOURCES}/lib/compress/*.c ${SOURCES}/lib/decompress/*.c)
  add_compile_definitions(ZSTD_DISABLE_ASM ZSTD_TRACE=0)
  install(FILES ${SOURCES}/lib/zstd.h ${SOURCES}/lib/zstd_errors.h DESTINATION include)

elseif(NAME STREQUAL "gif")
  file(GLOB sources ${SOURCES}/?gif_lib.c ${SOURCES}/gif_*.c ${SOURCES}/gifalloc.c ${SOURCES}/quantize.c
                    ${SOURCES}/openbsd-*.c)
  if(MSVC) # it includes unistd.h, for what io.h has there
    file(WRITE ${PROJECT_BINARY_DIR}/unistd.h "#include <io.h>\n")
    include_directories(${PROJECT_BINARY_DIR})
  endif()
  install(FILES ${SOURCES}/gif_lib.h DESTINATION include)

elseif(NAME STREQUAL "webp")
  file(GLOB sources ${SOURCES}/src/*/*.c ${SOURCES}/sharpyuv/*.c)
  list(FILTER sources EXCLUDE REGEX "/src/mux/[^/]*$")
  include_directories(${SOURCES})
  install(DIRECTORY ${SOURCES}/src/webp DESTINATION include FILES_MATCHING PATTERN *.h)

elseif(NAME STREQUAL "yajl")
  file(GLOB sources ${SOURCES}/src/*.c)
  # Kilim does not use the tree, which leaks (CVE-2023-33460).
  list(FILTER sources EXCLUDE REGEX "/yajl_(tree|version)\\.c$")
  # CVE-2017-16516: after half a surrogate pair, it read on past the end of the string.
  mend(yajl_encode.c "end\\+\\+;[ \r\n]*if \\(str\\[end\\] == [^{]*{"
       "if (len - end > 6 && str[end + 1] == 0x5C && str[end + 2] == 'u') { end++;" "end \\+ 2 < len")
  # CVE-2022-24795: a buffer's size wrapped round to 0. Now it asks for all memory, which Kilim's allocator refuses.
  mend(yajl_buf.c "\\) need <<= 1;" " && need != (size_t)-1) need = need > (size_t)-1 / 2 ? (size_t)-1 : 2 * need;"
       "would overflow")
  set(headers ${SOURCES}/src/api/yajl_common.h ${SOURCES}/src/api/yajl_gen.h ${SOURCES}/src/api/yajl_parse.h)
  file(COPY ${headers} DESTINATION yajl)
  include_directories(${SOURCES}/src ${PROJECT_BINARY_DIR})
  install(FILES ${headers} DESTINATION include/yajl)
endif()

add_library(${NAME} STATIC ${sources})
install(TARGETS ${NAME} DESTINATION lib)
