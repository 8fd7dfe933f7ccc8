# A project outside Kilim's own, which knows only what is installed.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)

find_package(kilim 0.1 REQUIRED)

add_executable(from_c first_program.c)
target_link_libraries(from_c PRIVATE kilim::kilim)

add_executable(with_gl with_gl.c)
target_link_libraries(with_gl PRIVATE kilim::gl)

add_executable(from_cxx first_program.cpp)
target_compile_features(from_cxx PRIVATE cxx_std_20)
target_link_libraries(from_cxx PRIVATE kilim::kilim)
