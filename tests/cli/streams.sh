#!/usr/bin/env bash
# No file takes the place of a standard stream that was closed.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

play() { seabattle play russian --vs random --fleet auto --seed 1 --plain --save "$@"; }

test_a_closed_output_fails_and_spoils_no_save() {
    local status=0
    play game.yaml <<<A1 >&- 2>stderr || status=$?
    same $status 2
    has stderr "cannot write to standard output"
    expect 0 seabattle verify game.yaml
}

test_no_closed_stream_reaches_a_file() {
    play open.yaml </dev/null >/dev/null
    play closed.yaml <&- >/dev/null 2>&-
    cmp open.yaml closed.yaml
    echo 'return {fire = function() print("noise") error("broken") end}' >broken.lua
    seabattle match russian broken.lua random --games 2 --save match.yaml <&- >/dev/null 2>&-
    expect 0 seabattle verify match.yaml
}

run_tests
