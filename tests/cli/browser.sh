#!/usr/bin/env bash
# The playing page. Each module's tests share their browsers, which are slow to start.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

test_playing() {
    /usr/bin/python3 -B "$ROOT/tests/browser/playing_page.py"
}

test_choosing() {
    /usr/bin/python3 -B "$ROOT/tests/browser/choosing_page.py"
}

run_tests
