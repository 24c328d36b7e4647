#!/usr/bin/env bash
# The playing page. One test holds all, as the browsers are slow to start.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

test_in_browsers() {
    /usr/bin/python3 -B "$ROOT/tests/browser/playing_page.py"
}

run_tests
