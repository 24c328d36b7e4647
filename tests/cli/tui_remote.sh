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
    launch 200x24 seabattle invite "$(grep -om1 'http://[^ ]*' stdout)" --set grid=4x4 \
        --set fleet=2,1 --name North --fleet 'A1-B1 D4' --save north.yaml "${@:2}"
    see '?game=' 'later run: seabattle play --resume north.yaml'
    link=$(grep -o 'http://[^ ]*' stdout)
    NORTH_PID=$(cat pid)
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

test_shots_are_answered_while_the_help_is_open() {
    seat_both 'Enter fire'
    WINDOW=$SOUTH
    press '?'
    see 'Enter back'
    WINDOW=$NORTH
    enter a3
    see 'A3: hit.'
}

test_a_lost_connection_is_told_while_a_move_waits_for_it() {
    seat_both 'Enter fire'
    offer_resigning
    kill -KILL "$(WINDOW=1 ask_terminal '#{pane_pid}')"
    press y
    see 'The connection to the server is lost.'
}

test_a_shot_may_come_back_after_its_shooter_has_resigned() {
    seat_both 'Enter fire'
    # South answers only once North has decided, and North hears of it only then.
    kill -STOP "$(cat pid)"
    enter a3
    eventually grep -qs 'fires A3' games/*.seats
    offer_resigning
    kill -STOP "$NORTH_PID"
    press y
    kill -CONT "$(cat pid)"
    WINDOW=$SOUTH
    see 'North fires at A3: hit.'
    kill -CONT "$NORTH_PID"
    both_end_with 'b wins'
    has north.yaml 'a fires A3 hit'
}

test_both_screens_show_the_time_and_a_late_player_is_claimed_against() {
    seat_both 'Enter fire' --pace 5s
    see_match 'You have [1-5] s left'
    enter a3
    WINDOW=$SOUTH
    see 'Your time is up: North may claim the game.'
    WINDOW=$NORTH
    see 'South is out of time' '! claim'
    press '!'
    see 'You win.' 'South'
    both_end_with 'a wins'
    has north.yaml 'b forfeits absent'
    WINDOW=$SOUTH
    see 'r rematch'
    press r
    WINDOW=$NORTH
    see 'South offers a rematch.' 'w decline'
    press r
    see 'Place a ship'
}

test_leaving_says_by_when_to_come_back_and_the_friend_sees_who_is_away() {
    seat_both 'Enter fire' --pace '3 days'
    local day
    day=$(date -d "+$((3 * 86400 - 60)) seconds" +%Y-%m-)
    see 'You have 2 d 23 h left.'
    press q
    see "Come back by $day"
    press q
    see 'play --resume north.yaml' "Come back by $day"
    WINDOW=$SOUTH
    press '?'
    see 'North is away. North has 2 d 23 h left.'
}

test_a_rematch_is_offered_declined_and_taken() {
    resign_on_norths_turn 'Your shot:' --plain
    see 'r rematch'
    press r
    see 'You offer North a rematch.' 'w withdraw'
    WINDOW=$NORTH
    see 'South resigns.' 'South offers a rematch.'
    enter decline
    WINDOW=$SOUTH
    see 'r rematch'
    see_no 'You offer'
    press r v
    see 'You offer North a rematch.' 'Space'
    WINDOW=$NORTH
    see_times 'South offers a rematch.' 2
    enter rematch
    WINDOW=$SOUTH
    see 'Place a ship'
    press '*' Enter
    WINDOW=$NORTH
    see 'The rematch begins.' 'Place a ship'
    enter random
    see 'South is to fire.'
    enter a1
    see 'It is not your turn.'
}

test_a_rematch_that_a_client_takes_by_acting_in_it_begins() {
    resign_on_norths_turn 'Your shot:' --plain
    see 'r rematch'
    press r
    see 'You offer North a rematch.'
    /usr/bin/python3 - <<'END'
import json, urllib.request as web
seat = json.load(open("north.yaml.seat"))
games = seat["game"].rsplit("/", 1)[0]
offered = json.load(web.urlopen(seat["game"]))["rematch"]["id"]
web.urlopen(web.Request(f"{games}/{offered}/actions", json.dumps({"do": "places sealed " + "a" * 64}).encode(),
                        {"Authorization": "Bearer " + seat["key"], "Content-Type": "application/json"}))
END
    see 'Place a ship'
}

run_tests
