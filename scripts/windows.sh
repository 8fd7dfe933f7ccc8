# shellcheck shell=bash
# Windows builds of what the programs and tests need besides Kilim's own dependencies, and Wine to run them.
# scripts/test sources this. The libraries go from build/sources into build/windows-root.

WINDOWS_ROOT=$PWD/build/windows-root

# Shows a command's output only if it fails.
quietly() {
    local log
    log=$("$@" 2>&1) || { echo "$log" >&2 && return 1; }
}

# Further arguments are CMake's.
build_for_windows() {
    local name=$1 work=$WINDOWS_ROOT/work/$1
    [[ -f $WINDOWS_ROOT/$name.done ]] && return
    echo "Building $name for Windows"
    quietly cmake -S "build/sources/$name" -B "$work" -G Ninja --toolchain "$PWD/cmake/mingw.cmake" \
        -DCMAKE_INSTALL_PREFIX="$WINDOWS_ROOT" -DCMAKE_BUILD_TYPE=None "${@:2}"
    quietly cmake --build "$work" --target install
    touch "$WINDOWS_ROOT/$name.done"
}

build_cmocka_for_windows() {
    build_for_windows cmocka -DWITH_EXAMPLES=OFF -DCMAKE_C_FLAGS=-D__USE_MINGW_ANSI_STDIO \
        -DCMAKE_SHARED_LINKER_FLAGS=-static
}

# Only what opens a window and draws in it. It asks for a C++ compiler, but does not use one.
build_sdl2_for_windows() {
    build_for_windows sdl2 -DCMAKE_CXX_COMPILER_WORKS=ON \
        -DSDL_{SHARED,TEST,AUDIO,HAPTIC,HIDAPI,JOYSTICK,POWER,SENSOR,DIRECTX,XINPUT,VULKAN}=OFF
}

# GLib's core alone, for `kilim`. Its build also asks for libffi, which the core does not use, and for gettext.
# The argument is the folder in which Kilim has built its dependencies, for PCRE2 and zlib.
build_glib_for_windows() {
    local work=$WINDOWS_ROOT/work/glib pcre2=$1/pcre2 mingw=x86_64-w64-mingw32
    [[ -f $WINDOWS_ROOT/glib.done ]] && return
    echo "Building GLib for Windows"
    rm -rf "$work"
    mkdir -p "$work/pkgconfig" "$WINDOWS_ROOT"/{include,lib/pkgconfig}
    $mingw-gcc -c tests/windows/libintl.c -o "$work/libintl.o"
    $mingw-ar rcs "$WINDOWS_ROOT/lib/libintl.a" "$work/libintl.o"
    write_pc "$work/pkgconfig" libffi 3.0.0 "" ""
    write_pc "$work/pkgconfig" zlib 1.2 "" ""
    write_pc "$work/pkgconfig" libpcre2-8 10.32 "-I$pcre2/include" "-L$pcre2/lib -lpcre2-8"
    cat >"$work/cross.ini" <<END
[binaries]
c = '$mingw-gcc'
ar = '$mingw-ar'
windres = '$mingw-windres'
pkgconfig = 'pkg-config'
[properties]
pkg_config_libdir = '$work/pkgconfig'
needs_exe_wrapper = true
[built-in options]
c_args = ['-O1', '-w', '-I$PWD/tests/windows']
c_link_args = ['-L$WINDOWS_ROOT/lib']
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
    quietly meson setup "$work/build" build/sources/glib --cross-file "$work/cross.ini" --buildtype plain \
        --default-library static --wrap-mode nodownload -Dtests=false -Dnls=disabled
    quietly ninja -C "$work/build" glib/libglib-2.0.a
    cp "$pcre2/lib/libpcre2-8.a" "$WINDOWS_ROOT/lib"
    write_pc "$WINDOWS_ROOT/lib/pkgconfig" glib-2.0 "$(sed -n 's/^Version: //p' "$work/build/meson-private/glib-2.0.pc")" \
        "-I$PWD/build/sources/glib -I$PWD/build/sources/glib/glib -I$work/build/glib" \
        "-L$work/build/glib -lglib-2.0 -L$WINDOWS_ROOT/lib -lintl -lpcre2-8 -lws2_32 -lwinmm -lole32 -lshlwapi -luuid"
    touch "$WINDOWS_ROOT/glib.done"
}

# Takes a folder, a name, a version, and the flags for compiling and for linking.
write_pc() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: %s\nLibs: %s\n' "$2" "$2" "${@:3}" >"$1/$2.pc"
}

# Runs a command with a Wine of its own, which stays up meanwhile so that each program starts quickly.
# All of a Wine's windows are on one display. Its services start first, so that they hold no test's output open.
with_wine() {
    export WINEPREFIX=$PWD/build/wine WINEPATH=Z:$WINDOWS_ROOT/bin WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # no offers to download, and no entries in menus
    mkdir -p "$WINEPREFIX"
    # shellcheck disable=SC2016 # the inner shell expands these
    xvfb-run --auto-servernum --server-args='-screen 0 800x600x24 -noreset' \
        bash -c 'trap "wineserver --kill" EXIT; wineserver --persistent; wineboot &>/dev/null; "$@"' - "$@"
}
