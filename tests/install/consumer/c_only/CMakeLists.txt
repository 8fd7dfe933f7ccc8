# A project that uses an installed Kilim, and has no C++ compiler.
cmake_minimum_required(VERSION 3.21)
project(c_only C)

find_package(kilim 0.1 REQUIRED)

add_executable(first_program ../first_program.c)
target_link_libraries(first_program PRIVATE kilim::kilim)
