# A project that builds Kilim from its repository: -DURL=... -DTAG=...
cmake_minimum_required(VERSION 3.21)
project(fetched C)

include(FetchContent)
FetchContent_Declare(kilim GIT_REPOSITORY ${URL} GIT_TAG ${TAG})
FetchContent_MakeAvailable(kilim)

add_executable(first_program ../first_program.c)
target_link_libraries(first_program PRIVATE kilim::kilim)
