#!/usr/bin/env bash
# Two terminals that play through a server on the loopback address.
source "$(dirname "$0")/../support/lib.sh"
source "$ROOT/tests/support/tmux.sh"

readonly NORTH=2 SOUTH=3 # windows; the first is the server's

# seat_both PROMPT [OPTION]: North, who has that option, is then at that prompt to fire.
seat_both() {
    local link
    open_terminal 200x24 seabattle serve --data games --listen 127.0.0.1:0
    see http://
    open_terminal 200x24 seabattle invite "$(grep -om1 'http://[^ ]*' stdout)" --set grid=4x4 \
        --set fleet=2,1 --name North --fleet 'A1-B1 D4' --save north.yaml "${@:2}"
    see '?game='
    link=$(grep -o 'http://[^ ]*' stdout)
    launch 80x24 seabattle join "$link" --name South --fleet 'A3-A4 C1' --save south.yaml
    see 'North is to fire.'
    WINDOW=$NORTH
    see "$1"
}

offer_resigning() {
    press q
    see 'r resign'
    press r
    see 'Resign, and lose this game?'
}

both_end_with() {
    eventually grep -qs "^result: $1" north.yaml
    eventually grep -qs "^result: $1" south.yaml
}

resign_on_norths_turn() {
    seat_both "$@"
    WINDOW=$SOUTH
    offer_resigning
    press y
    both_end_with 'a wins'
}

test_a_resignation_reaches_the_player_who_is_aiming() {
    resign_on_norths_turn 'Enter fire'
    WINDOW=$NORTH
    see 'You win'
}

test_a_resignation_reaches_a_plain_prompt() { resign_on_norths_turn 'Your shot:' --plain; }

test_a_shot_may_come_back_after_its_shooter_has_resigned() {
    seat_both 'Enter fire'
    # South answers nothing while its help is open, and North hears nothing while it is asked.
    WINDOW=$SOUTH
    press '?'
    see 'Enter back'
    WINDOW=$NORTH
    enter a3
    eventually grep -qs 'fires A3' games/*.seats
    offer_resigning
    WINDOW=$SOUTH
    press Enter
    see 'North fires at A3: hit.'
    WINDOW=$NORTH
    press y
    both_end_with 'b wins'
    has north.yaml 'a fires A3 hit'
}

run_tests
