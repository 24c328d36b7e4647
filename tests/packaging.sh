#!/usr/bin/env bash
# Builds a fresh clone of the last commit with ./run, installs and packages it, removes the clone,
# and uses what is left.
# shellcheck source=support/lib.sh
source "$(dirname "$0")/support/lib.sh"

# plays COMMAND...: a whole game, saved and verified, a screen in Russian, and a served game.
plays() {
    rm -f game.yaml
    printf '%s\n' {A..J}{1..10} | expect 0 "$@" play russian --fleet auto --save game.yaml
    expect 0 "$@" verify --rerun --json game.yaml
    same "$(jq -r .status stdout)" finished
    expect 0 "$@" replay game.yaml --lang ru
    has stdout "мимо"
    PYTHONPATH=$ROOT/tests/support /usr/bin/python3 -B - "$1" <<'PYTHON'
import sys
from served import Server
with Server(program=sys.argv[1]) as server:
    assert "import" in server.ask("/assets/play/main.js")
    seat = server.start_game(opponent="admiral")
    seat.do("places random")
    assert seat.play_out()["winner"]
PYTHON
}

counts_wins() {
    expect 0 "$1" <game.yaml
    matches stdout "^a won (1, b won 0|0, b won 1)$"
}

check_library() {
    local example=$1/share/doc/seabattle/examples/count-wins flags header
    read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$(find "$1" -name seabattle.pc)") \
        pkg-config --cflags --libs seabattle)
    cc -Wall -Wextra -Werror "$example/count_wins.c" "${flags[@]}" -o count-wins
    counts_wins ./count-wins
    for header in "$1"/include/seabattle/*.h; do
        cc -std=c11 -Wall -Wpedantic -Werror -fsyntax-only "-I$1/include" -x c "$header"
    done
    expect 0 cmake -G Ninja -S "$example" -B example "-DCMAKE_PREFIX_PATH=$1"
    expect 0 cmake --build example
    counts_wins example/count-wins
    rm -r example
}

test_a_clone_an_installation_and_a_package_each_play() {
    local library path
    git -c safe.directory='*' clone --quiet "file://$ROOT" "a clone"
    plays "a clone/run"
    expect 0 cmake --install "a clone/build/release" --prefix "$PWD/first"
    expect 0 cpack --config "a clone/build/release/CPackConfig.cmake" -B package
    rm -rf "a clone"
    mv first moved

    plays moved/bin/seabattle
    check_library "$PWD/moved"

    dpkg-deb --extract package/seabattle_*.deb unpacked
    plays unpacked/usr/bin/seabattle
    check_library "$PWD/unpacked/usr"
    dpkg-deb --field package/seabattle_*.deb Depends >depends
    for library in libc6 liblua5.4 libyaml libsodium libncursesw libjansson libmicrohttpd libqrencode \
        zlib libutf8proc; do
        has depends "$library"
    done
    for path in man/man1/seabattle.1 bash-completion/completions/seabattle \
        zsh/vendor-completions/_seabattle fish/vendor_completions.d/seabattle.fish \
        seabattle/schema/variant.schema.json doc/seabattle/copyright; do
        [[ -s unpacked/usr/share/$path ]] || fail "the package lacks $path"
    done
}

test_missing_packages_are_named_where_they_cannot_be_installed() {
    mkdir bare
    ln -s "$(command -v bash)" "$(command -v cat)" bare/
    PATH=$PWD/bare expect 2 "$ROOT/tools/setup" build
    matches stderr "apt-get install .*cmake .*liblua5.4-dev"
}

# configure_with_lua NAME VERSION DEFINITIONS: as if that were the only Lua on the system.
configure_with_lua() {
    local folder library
    rm -rf pkgconfig lua configured
    mkdir pkgconfig lua
    for folder in $(pkg-config --variable pc_path pkg-config | tr : ' '); do
        for library in "$folder"/*.pc; do
            [[ ! -e $library || $(basename "$library") == lua* ]] || ln -sf "$library" pkgconfig
        done
    done
    printf '%b\n' "$3" >lua/lua.h
    printf '%s\n' "Name: Lua" "Description: Lua" "Version: $2" "Cflags: -I$PWD/lua" >"pkgconfig/$1.pc"
    PKG_CONFIG_LIBDIR=$PWD/pkgconfig cmake -S "$ROOT" -B configured -G Ninja
}

test_a_wrong_lua_is_refused_at_once_and_the_right_one_found() {
    local wide='typedef long long lua_Integer; typedef double lua_Number;'
    local narrow='typedef int lua_Integer; typedef float lua_Number;'
    local version='#define LUA_VERSION_NUM (LUA_VERSION_RELEASE_NUM / 100)\n#define LUA_VERSION_RELEASE_NUM'
    expect 1 configure_with_lua lua 5.5.0 "$version 50500\n$wide"
    has stderr "needs Lua 5.4"
    expect 1 configure_with_lua lua5.4 5.4.2 "$version 50400\n$wide"
    has stderr "5.4.4"
    expect 1 configure_with_lua lua5.4 5.4.6 "$version 50406\n$narrow"
    has stderr "LUA_32BITS"
    expect 0 configure_with_lua lua54 5.4.6 "$version 50406\n$wide"
}

test_a_layer_cannot_include_one_above_it() {
    local command
    command=$(jq -r '.[] | select(.file | endswith("core/engine/formats/script.c")) | .command' \
        "$BUILD/compile_commands.json")
    read -ra flags < <(grep -oE -- '-I[^ ]+' <<<"$command" | xargs)
    expect 0 cc "${flags[@]}" -E - <<<'#include "rules/grid.h"'
    expect 1 cc "${flags[@]}" -E - <<<'#include "host/host.h"'
    expect 1 cc "${flags[@]}" -E - <<<'#include "odds/odds.h"'
}

run_tests
