# shellcheck shell=bash disable=SC2034
# What Kilim needs from the system, by Debian's names. The other scripts source this.

BUILD_PACKAGES=(
    gcc libc6-dev cmake ninja-build pkg-config
    libexpat1-dev libyajl-dev zlib1g-dev libzstd-dev libisal-dev libpng-dev libpcre2-dev libstb-dev # the library
    libcairo2-dev libpango1.0-dev fonts-dejavu-core libgif-dev libjs-leaflet libsdl2-dev libgtk-4-dev # the programs
)
BENCH_PACKAGES=(libpixman-1-dev tiled time libegl1 libgl1-mesa-dri)
TEST_PACKAGES=("${BUILD_PACKAGES[@]}" "${BENCH_PACKAGES[@]}" g++ libcmocka-dev locales python3-numpy python3-pil xvfb xauth xdotool)
TEST_PACKAGES+=(git chromium man-db)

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
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Debian 12 has no SDL3. Where pkg-config finds none but there is micromamba, this takes conda-forge's into build/sdl3.
need_sdl3() {
    local prefix=$PWD/build/sdl3
    export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$prefix/pkgconfig
    pkg-config --exists sdl3 && return
    if ! command -v micromamba >/dev/null || ! micromamba create -qy -p "$prefix/conda" -c conda-forge sdl3 >&2; then
        echo "The SDL3 adapter and its tests are left out: neither pkg-config nor micromamba could provide SDL3." >&2
        return
    fi
    # SDL3 alone, so that conda's zlib and OpenGL do not hide the system's.
    mkdir -p "$prefix"/{include,lib,pkgconfig}
    cp -R "$prefix/conda/include/SDL3" "$prefix/include"
    cp -P "$prefix"/conda/lib/lib{SDL3,iconv}.so* "$prefix/lib"
    sed "s|^prefix=.*|prefix=$prefix|" "$prefix/conda/lib/pkgconfig/sdl3.pc" >"$prefix/pkgconfig/sdl3.pc"
    rm -rf "$prefix/conda"
}
