# A project that uses an installed SDL adapter: -DSDL=sdl2 or -DSDL=sdl3.
cmake_minimum_required(VERSION 3.21)
project(with_sdl C)

find_package(kilim 0.1 REQUIRED COMPONENTS ${SDL})

add_executable(with_sdl main.c)
target_link_libraries(with_sdl PRIVATE kilim::${SDL})
