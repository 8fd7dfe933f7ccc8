# A game that has none of Kilim's dependencies, but may bring a zlib (-DOWN_ZLIB=FOLDER) or an SDL (-DOWN_SDL=PREFIX).
cmake_minimum_required(VERSION 3.21)
project(game C)

if(OWN_ZLIB)
  file(GLOB zlib_sources ${OWN_ZLIB}/[a-fh-z]*.c)
  add_library(zlibstatic STATIC ${zlib_sources})
  target_include_directories(zlibstatic PUBLIC ${OWN_ZLIB})
endif()
if(OWN_SDL)
  add_library(SDL2-static INTERFACE)
  target_include_directories(SDL2-static SYSTEM INTERFACE ${OWN_SDL}/include/SDL2)
  target_compile_definitions(SDL2-static INTERFACE SDL_OF_THE_GAME)
  target_link_libraries(SDL2-static INTERFACE ${OWN_SDL}/lib/libSDL2.a imm32 setupapi version winmm)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}) # so that DLLs lie beside the game

include(FetchContent)
FetchContent_Declare(kilim GIT_REPOSITORY ${URL} GIT_TAG main)
FetchContent_MakeAvailable(kilim)

add_executable(game main.c)
target_link_libraries(game PRIVATE kilim::kilim kilim::gl)
install(TARGETS game)

if(OWN_SDL)
  add_executable(with_sdl ../with_sdl/main.c)
  target_link_libraries(with_sdl PRIVATE kilim::sdl2)
endif()
