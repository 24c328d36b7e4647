#!/usr/bin/env bash
# The playing page. Its tests share their browsers, which are slow to start.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

test_choosing_and_playing() {
    PYTHONPATH=$ROOT/tests/browser /usr/bin/python3 -B -m unittest choosing_page playing_page
}

run_tests
