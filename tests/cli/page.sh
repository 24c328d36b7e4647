#!/usr/bin/env bash
# The web page of a game. One test holds all that needs Chromium, which is slow to start.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

test_in_a_browser() {
    /usr/bin/python3 -B "$ROOT/tests/browser/replay_page.py"
}

test_a_game_has_one_page_however_its_file_was_saved() {
    expect 0 seabattle replay "$ROOT/tests/browser/mines.yaml" --html first.html
    {
        printf '\xef\xbb\xbf'
        sed 's/$/\r/' "$ROOT/tests/browser/mines.yaml"
    } >windows.yaml
    expect 0 seabattle replay windows.yaml --html second.html
    cmp first.html second.html
}

run_tests
