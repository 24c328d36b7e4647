#!/usr/bin/env bash
# `invite`, `join` and `play --resume` against a server, and against one that cheats.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

check() { PYTHONPATH=$ROOT/tests/support timeout 600 /usr/bin/python3 -B "$ROOT/tests/cli/remote.py" "$1"; }

test_two_terminals_play_under_every_kind_of_rule() { check two_terminals; }
test_a_terminal_plays_a_browsers_seat_through_kills() { check through_kills; }
test_bad_links_and_taken_seats_are_explained() { check explanations; }
test_a_silent_seat_can_be_claimed_against() { check silence; }
test_commands_are_heard_while_the_friend_thinks() { check while_waiting; }
test_a_proxys_faults_are_waited_out_or_named() { check proxies; }
test_a_seat_of_format_2_goes_on() { check seats_of_the_release; }
test_a_cheating_server_learns_nothing_and_is_refused() { check cheating; }

run_tests
