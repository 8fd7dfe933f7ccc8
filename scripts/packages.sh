# shellcheck shell=bash disable=SC2034
# What Kilim needs from the system, by Debian's names. The other scripts source this.

TOOL_PACKAGES=(gcc libc6-dev cmake ninja-build pkg-config)
LIBRARY_PACKAGES=(
    libexpat1-dev libyajl-dev zlib1g-dev libzstd-dev libisal-dev libpcre2-dev
    libpng-dev libjpeg-dev libgif-dev libwebp-dev
)
PROGRAM_PACKAGES=(libcairo2-dev libpango1.0-dev fonts-dejavu-core libjs-leaflet libsdl2-dev libgtk-4-dev)
BUILD_PACKAGES=("${TOOL_PACKAGES[@]}" "${LIBRARY_PACKAGES[@]}" "${PROGRAM_PACKAGES[@]}")
BENCH_PACKAGES=(libpixman-1-dev libtcod-dev tiled time libegl1 libgl1-mesa-dri)
CORE_TEST_PACKAGES=("${TOOL_PACKAGES[@]}" "${LIBRARY_PACKAGES[@]}" libcmocka-dev locales python3)
TEST_PACKAGES=(
    "${CORE_TEST_PACKAGES[@]}" "${PROGRAM_PACKAGES[@]}" "${BENCH_PACKAGES[@]}" python3-numpy python3-pil
    g++ clang binutils git dpkg-dev file man-db # installing and packing
    xvfb xauth xdotool libgl1 libglx-mesa0 chromium # windows, and the page of `kilim tiles`
    libegl-dev libgles-dev # the OpenGL adapter
)
WINDOWS_PACKAGES=(
    "${TOOL_PACKAGES[@]}" g++ git meson python3 python3-numpy python3-pil
    xvfb xauth xdotool libgl1 libglx-mesa0 libgl1-mesa-dri
)
# The rows of cmake/dependency_table.cmake that can be fetched, with their source packages.
DEPENDENCY_SOURCES=(
    expat=expat yajl=yajl zlib=zlib png=libpng1.6 zstd=libzstd pcre2=pcre2 jpeg=libjpeg-turbo gif=giflib webp=libwebp
)
WEB_SOURCES=(expat=expat yajl=yajl zlib=zlib png=libpng1.6 zstd=libzstd gif=giflib)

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

# Puts emcc on the path. Where there is none but there is micromamba, this takes conda-forge's into build/emscripten.
need_emscripten() {
    local prefix=$PWD/build/emscripten
    command -v emcc >/dev/null && return
    if [[ ! -x $prefix/bin/emcc || ! -x $prefix-binaryen/bin/wasm-opt ]]; then
        command -v micromamba >/dev/null || return
        rm -rf "$prefix" "$prefix-binaryen"
        timeout 600 micromamba create -qy -p "$prefix" -c conda-forge emscripten=4.0.9 >&2 || return
        # The Binaryen that comes with it is too old to optimise its output.
        timeout 300 micromamba create -qy -p "$prefix-binaryen" -c conda-forge binaryen=121 >&2 || return
    fi
    export PATH=$PATH:$prefix/bin EM_BINARYEN_ROOT=$prefix-binaryen EMSDK_PYTHON=$prefix/bin/python3
}

# Debian 12's Node is too old, so it is not installed here. Emscripten from conda-forge brings one that will do.
need_node() {
    command -v npm >/dev/null || need_emscripten || return
    node -e 'const [major, minor] = process.versions.node.split("."); process.exitCode = +(major * 100 + +minor < 2019)'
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

# Unpacks Debian's source packages into build/sources, to stand in for downloads. Each argument is FOLDER=PACKAGE.
# apt keeps its lists there too, so the system gains no source. False where there are none to be had.
unpack_source_packages() {
    local root=$PWD/build/sources pair folder release=
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$root/apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State=$root/apt" -o "Dir::Cache=$root/apt" -o "APT::Sandbox::User=$(id -un)" -o Acquire::Retries=3)
    for pair in "$@"; do
        folder=$root/${pair%=*}
        [[ -d $folder ]] && continue
        command -v apt-get >/dev/null && need_packages dpkg-dev || return
        if [[ ! $release ]]; then
            release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
            mkdir -p "$root/apt/lists/partial"
            # shellcheck disable=SC2016 # these are apt's variables
            apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
                'Identifier: Packages' "Release: $release" | sort -u >"$root/apt/sources.list"
            timeout 300 "${apt[@]}" update || true
        fi
        rm -rf "$folder.part"
        mkdir "$folder.part"
        (cd "$folder.part" && timeout 300 "${apt[@]}" source --download-only "${pair#*=}" >/dev/null) || return
        # Without Debian's patches, as the makers released it.
        dpkg-source -q --no-check --no-copy --skip-debianization -x "$folder.part"/*.dsc "$folder.part/tree" || return
        mv "$folder.part/tree" "$folder"
        rm -rf "$folder.part"
    done
}
