#!/usr/bin/env bash
# `seabattle serve`, on the loopback address. The tests that talk to it are in serve_api.py.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

while read -r name; do
    eval "$name() { PYTHONPATH=\$ROOT/tests/support /usr/bin/python3 -B \"\$ROOT/tests/cli/serve_api.py\" $name; }"
done < <(sed -n 's/^def \(test_\w*\).*/\1/p' "$ROOT/tests/cli/serve_api.py")

refuses() {
    expect 2 timeout 60 seabattle serve --listen 127.0.0.1:0 "${@:2}"
    has stderr "$1"
    [[ ! -s stdout ]] || fail "it printed a link"
}

test_bad_options_are_explained() {
    refuses 'must be HOST:PORT' --listen 8080
    refuses 'must be HOST:PORT' --listen 127.0.0.1:65536
    refuses 'the public URL must be like' --public-url example.org
    refuses 'the public URL must be like' --public-url 'https://example.org/?a'
    refuses 'letters and digits' --node ../a
    refuses "'games'" --limit gaems=3
    refuses 'from 1 to 25' --limit wait=26
    touch file
    refuses 'file: cannot use the folder of games' --data file
    echo 'return {' >broken.lua
    refuses 'broken.lua:' --bot broken.lua
    cp "$ROOT/scripting/template.lua" hunter.lua
    cp hunter.lua friend.lua
    refuses "the name 'hunter' is taken" --bot hunter.lua
    refuses "the name 'friend' is taken" --bot friend.lua
    echo 'grid: 2x2' >tight.yaml
    refuses 'tight.yaml:1' --variant tight.yaml
}

run_tests
