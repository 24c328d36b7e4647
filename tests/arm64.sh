#!/usr/bin/env bash
# Usage: tests/arm64.sh [PROGRAM]
# Cross-builds for arm64 on Debian, and runs the corpus under qemu-user. It must also play the same
# games as PROGRAM. The arm64 libraries are unpacked under build/, and nothing is installed.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
native=${1:-$root/build/dev/seabattle}
folder=$root/build/arm64
sysroot=$folder/sysroot
"$root/tools/setup" build check arm64

if [[ ! -e $sysroot/complete ]]; then
    mkdir -p "$folder"/apt/{lists/partial,archives/partial} "$sysroot"
    touch "$folder/apt/status"
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Debug::NoLocking=1
        -o APT::Sandbox::User="$(id -un)" -o Dir::State="$folder/apt" -o Dir::Cache="$folder/apt"
        -o Dir::State::status="$folder/apt/status")
    mapfile -t libraries < <("$root/tools/setup" --list build | grep -E '^z?lib')
    "${apt[@]}" update || true
    compiler=$(apt-cache depends gcc | sed -nE 's/.*Depends: gcc-([0-9]+)$/\1/p')
    "${apt[@]}" install --download-only --no-install-recommends -y "${libraries[@]}" \
        "libgcc-$compiler-dev"
    for package in "$folder"/apt/archives/*.deb; do
        dpkg-deb --extract "$package" "$sysroot"
    done
    # Absolute links would lead to this system's own libraries.
    find "$sysroot" -lname '/*' -printf '%p\0%l\0' | while read -rd '' link && read -rd '' target; do
        ln -sfn "$sysroot$target" "$link"
    done
    [[ -e $sysroot/lib ]] || ln -s usr/lib "$sysroot/lib"
    touch "$sysroot/complete"
fi

export PKG_CONFIG_SYSROOT_DIR=$sysroot
export PKG_CONFIG_LIBDIR=$sysroot/usr/lib/aarch64-linux-gnu/pkgconfig:$sysroot/usr/share/pkgconfig
cmake -S "$root" -B "$folder/objects" -G Ninja -DSEABATTLE_STRICT=ON -DCMAKE_SYSTEM_NAME=Linux \
    -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_SYSROOT="$sysroot" -DCMAKE_C_COMPILER=clang \
    -DCMAKE_C_COMPILER_TARGET=aarch64-linux-gnu -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld >/dev/null
cmake --build "$folder/objects" --target seabattle >"$folder/build.log" ||
    { grep -v "^\[" "$folder/build.log" && exit 1; }

printf '#!/usr/bin/env bash\nexec qemu-aarch64 -L %q %q "$@"\n' "$sysroot" \
    "$folder/objects/seabattle" >"$folder/seabattle"
chmod +x "$folder/seabattle"
SEABATTLE_BUILD=$folder bash "$root/tests/cli/corpus.sh"
"$root/tests/same-games.sh" "$native" "$folder/seabattle"
