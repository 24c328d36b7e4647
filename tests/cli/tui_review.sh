#!/usr/bin/env bash
# A replay and its review on the full screen.
source "$(dirname "$0")/../support/lib.sh"
source "$ROOT/tests/support/tmux.sh"

readonly WIN='D3-D4 B4|A3|D1|A4|C1'

test_stepping_and_jumping() {
    typing "$WIN"
    launch 80x24 seabattle replay game.yaml
    see '2/9'
    press Right
    see '3/9' 'Player fires at A3: hit.'
    see_match 'Hits +1/1 +0/0'
    see 'A3 is among the best shots. Its chance is 20%.'
    press End Right
    see '9/9' 'Player wins.'
    press Left
    see '8/9' 'steady fires at C1'
    see_no wins
    press Home Left
    see '0/9'
    enter 5
    see '5/9' 'D1: miss'
    enter 999
    see '9/9'
    mouse 64 5 5
    see '8/9'
    click '━'
    see '0/9'
    press Space + + +
    see '9/9' 'Space play'
    press q
    ends_with 0
}

# C1 sinks the boat, A3 hits, and D4 then leaves that ship for a corner where nothing can be.
readonly BLUNDER='D3-D4 B4|C1|A3|D4|A4'

test_the_review_leads_to_a_mistake_and_a_second_try() {
    typing "$BLUNDER"
    launch 80x24 seabattle replay game.yaml
    see 'decided' 'Player to win'
    see_match 'Hiding +~?[-+]?[0-9]\.[0-9] +~?[-+]?[0-9]\.[0-9]'
    press t
    see 'Go to a shot first.'
    press n
    see '7/9' 'D4 is a blunder' 'could be there, while A2 had 33%'
    press t
    see 'Move 7 again. Where should Player fire?'
    see_no '▐■▌'
    enter a3
    see 'A3 has already been shot.'
    enter a4
    see 'better than D4'
    press Escape
    see '7/9'
    press End b
    see '7/9'
    press End n
    see 'no later mistake' '9/9'
    press s
    see 'Summary' 'decided' '1. Move 7, Player: D4'
    press 1
    see '7/9'
}

test_a_file_of_many_games_has_keys_for_the_others() {
    expect 0 seabattle match russian random hunter --set grid=4x4 --set 'fleet=[2]' --games 4 --seed 1 \
        --save match.yaml
    launch 80x24 seabattle replay match.yaml
    see 'This is game 1 of 4.' 'random – hunter'
    press '>'
    see 'This is game 2 of 4.' 'hunter – random'
    press '<' '<'
    see 'This is game 4 of 4.'
    press q
    ends_with 0
}

test_a_scripts_notes_and_map_are_shown() {
    tiny_game
    cat >steady.lua <<'LUA'
return { api = 2, fire = function(view)
  sea.note("row by row")
  sea.heat({ A1 = 1, D4 = 3 })
  return view.targets[1]
end }
LUA
    typing 'D3-D4 B4|A3|resign' --notes
    launch 80x24 seabattle replay game.yaml
    enter 4
    see 'steady: row by row (m shows its map)'
    press m
    see "the script's map" '33○' '99■'
}

test_seeing_as_either_seat() {
    typing "$WIN"
    launch 80x24 seabattle replay game.yaml
    see 'Everything is shown'
    see_times '▐■▌' 6
    press v
    see 'As Player sees it'
    see_times '▐■▌' 3
    see_match '^ +4 +· ▐■▌ · ▐■▌'
    press v
    see 'As steady sees it'
    see_match '^ +4 +· +· +· +· +4 ▐■▌'
    press Right o
    see 'A3 is among the best shots.' '3 20x15 15 20'
}

test_an_unfinished_game_is_not_spoilt_and_a_fault_is_shown() {
    typing 'D3-D4 B4|A3'
    launch 80x24 seabattle replay game.yaml
    see 'As Player sees it'
    see_times '▐■▌' 3
    echo '  - a fires A4 miss' >>game.yaml
    launch 80x24 seabattle replay game.yaml
    see 'faulty at line' '2/4'
}

test_no_view_or_note_gives_away_a_fleet_that_is_still_sought() {
    tiny_game
    sed -i 's/^return {/& api = 2,/; s/place = function(view)/& sea.note("at A3")/' steady.lua
    typing 'D3-D4 B4|B2' --notes
    has game.yaml 'at A3'
    launch 80x24 seabattle replay game.yaml
    see 'steady places a fleet.'
    see_no 'at A3'
    press v
    see 'As steady sees it'
    see_times '▐■▌' 0
    expect 0 seabattle play tiny.yaml --vs human --save two.yaml <<<$'D3-D4 B4\nA3-A4 C1\nB2'
    launch 80x24 seabattle replay two.yaml
    see '2/3'
    see_no 'Everything is shown'
    see_times '▐■▌' 0
}

# The keys are typed before the program starts, so it never has a moment without one.
test_keys_are_answered_before_any_analysis() {
    cp "$ROOT/replays/admiral-density.yaml" game.yaml
    mkfifo go
    launch 80x24 sh -c 'cat go; exec seabattle replay game.yaml'
    terminal pipe-pane -t "w$WINDOW" "cat >'$PWD/drawn'"
    press End q
    see q
    : >go
    ends_with 0
    eventually grep -qaF $'\e[?1049l' drawn
    has drawn 'wins.'
    has drawn '…'
    if grep -qaE '[1-9][0-9]*%' drawn; then fail "the game was analysed first"; fi
}

test_a_huge_game_is_estimated() {
    expect 0 seabattle match russian --set grid=26x26 random random --games 2 --seed 1 --save huge.yaml
    launch 80x24 seabattle replay huge.yaml --game 1
    press End
    see 'wins.'
    press Home Right Right Right
    see_match 'Aiming +~?-[0-9]+'
    press q
    ends_with 0
}

run_tests
