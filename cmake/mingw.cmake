# A toolchain that compiles the static library for Windows. Debian has few Windows builds of the dependencies, so this
# borrows the host's headers for them, and the result shows that the code compiles but is not for linking a game.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_C_FLAGS_INIT "-idirafter /usr/include")
set(CMAKE_INCLUDE_PATH /usr/include)
