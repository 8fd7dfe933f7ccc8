# shellcheck shell=bash disable=SC2034
# What Kilim needs from the system, by Debian's names. The other scripts source this.

TOOL_PACKAGES=(gcc libc6-dev cmake ninja-build pkg-config)
LIBRARY_PACKAGES=(libexpat1-dev libyajl-dev zlib1g-dev libzstd-dev libisal-dev libpng-dev libpcre2-dev libstb-dev)
PROGRAM_PACKAGES=(libcairo2-dev libpango1.0-dev fonts-dejavu-core libgif-dev libjs-leaflet libsdl2-dev libgtk-4-dev)
BUILD_PACKAGES=("${TOOL_PACKAGES[@]}" "${LIBRARY_PACKAGES[@]}" "${PROGRAM_PACKAGES[@]}")
BENCH_PACKAGES=(libpixman-1-dev tiled time libegl1 libgl1-mesa-dri)
CORE_TEST_PACKAGES=("${TOOL_PACKAGES[@]}" "${LIBRARY_PACKAGES[@]}" libcmocka-dev locales python3)
TEST_PACKAGES=(
    "${CORE_TEST_PACKAGES[@]}" "${PROGRAM_PACKAGES[@]}" "${BENCH_PACKAGES[@]}" python3-numpy python3-pil
    g++ clang binutils git dpkg-dev file man-db # installing and packing
    xvfb xauth xdotool libgl1 libglx-mesa0 chromium # windows, and the page of `kilim tiles`
)

# Installs those of the packages that are missing. Where there is no apt, it lists them and carries on.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs what Debian calls: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null) == *' installed'* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, though the packages may well come from another.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3 "${missing[@]}" >/dev/null
}

# Debian packs clang's sanitizers apart. Ubuntu 22.04 has no such package, and ships them with clang.
need_clang_sanitizers() {
    need_packages clang
    compgen -G "$(clang -print-resource-dir)/lib/*/libclang_rt.asan*" >/dev/null || need_packages libclang-rt-dev
}

# Debian 12 has no SDL3. Where pkg-config finds none but there is micromamba, this takes conda-forge's into build/sdl3.
# False where neither has it.
need_sdl3() {
    local prefix=$PWD/build/sdl3
    export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$prefix/pkgconfig
    pkg-config --exists sdl3 && return
    rm -rf "$prefix"
    command -v micromamba >/dev/null || return
    timeout 300 micromamba create -qy -p "$prefix/conda" -c conda-forge sdl3 >&2 || return
    # SDL3 alone, so that conda's zlib and OpenGL do not hide the system's.
    mkdir -p "$prefix"/{include,lib,pkgconfig}
    cp -R "$prefix/conda/include/SDL3" "$prefix/include" || return
    cp -P "$prefix"/conda/lib/lib{SDL3,iconv}.so* "$prefix/lib" || return
    sed "s|^prefix=.*|prefix=$prefix|" "$prefix/conda/lib/pkgconfig/sdl3.pc" >"$prefix/pkgconfig/sdl3.pc"
    rm -rf "$prefix/conda"
}

# Unpacks the AArch64 builds of the packages, and of all that they depend on, into build/aarch64-root.
# apt keeps its lists there too, so the system gains no architecture. False where its sources have none.
unpack_aarch64_packages() {
    local root=$PWD/build/aarch64-root file
    command -v apt-get >/dev/null || return
    [[ -f $root/packages && $(<"$root/packages") == "$*" ]] && return
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "Dir::State=$root/apt"
        -o "Dir::State::status=$root/apt/status" -o "Dir::Cache=$root/apt" -o "APT::Sandbox::User=$(id -un)")
    rm -rf "$root"
    mkdir -p "$root"/apt/{lists,archives}/partial
    touch "$root/apt/status"
    timeout 300 "${apt[@]}" update || true
    timeout 300 "${apt[@]}" install -y --download-only --no-install-recommends "$@" || return
    for file in "$root"/apt/archives/*.deb; do
        dpkg-deb --extract "$file" "$root" || return
    done
    rm -rf "$root/apt"
    # An absolute link would lead out of the folder, to the host's own files.
    find "$root" -type l -lname '/*' | while read -r file; do
        ln -sfn "$root$(readlink "$file")" "$file"
    done
    [[ -e $root/lib ]] || ln -s usr/lib "$root/lib"
    echo "$*" >"$root/packages"
}
