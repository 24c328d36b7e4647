#!/usr/bin/env bash
# Playing on the full screen, by keys and mouse.
source "$(dirname "$0")/../support/lib.sh"
source "$ROOT/tests/support/tmux.sh"

readonly PLACED='a places D3-D4 B4'

place_by_hand() {
    tiny_game
    launch 80x24 seabattle play "${1:-tiny.yaml}" --vs "${2:-steady.lua}" --save game.yaml "${@:3}"
    see 'Place a ship'
}

test_a_game_by_arrows_hjkl_typing_and_mouse() {
    play
    see 'Your fleet' 'steady' 'It is your turn to fire.' '[·]'
    see_match '■■ ■ +■■ ■$'
    press Left Down Enter
    see 'You fire at A3: hit.' 'steady fires at A1: miss.' 'your turn' '(○)'
    see_times '~' 2
    press l l l k k Enter
    see 'You fire at D1: miss.' 'your turn'
    enter 4a
    see 'You fire at A4: sunk.' 'your turn'
    see_match '■■ ■ +·· ■ '
    mouse_on 35 steady 3 1
    see_match 'fire\. +C1$'
    mouse_on 0 steady 3 1
    see 'You win.' 'rematch' 'review' 'decided'
    see_match 'Aiming +~?[-+]?[0-9]\.[0-9] +~?[-+]?[0-9]\.[0-9]'
    see_match 'Hits +3/4 +0/3'
    see 'steady loses the last ship.'
    same "$(moves a)" "$PLACED|a fires A3 hit|a fires D1 miss|a fires A4 sunk|a fires C1 sunk"
    press q
    ends_with 0
    has stdout 'seabattle replay game.yaml'
    expect 0 seabattle verify game.yaml
}

test_slips_cost_nothing() {
    play
    see 'your turn'
    enter foo
    see '"foo" is not a cell'
    enter a11
    see 'A11 is off the grid'
    enter b
    see '"b" is not a cell'
    enter в1
    see 'has a Cyrillic letter'
    enter d4,a4
    see 'd4,a4 is more than one cell'
    write c1
    see 'c1_'
    press Escape
    see_no 'c1_'
    press Space
    see 'Press Enter to fire.'
    enter 'A 3'
    see 'A3: hit' 'your turn'
    press Enter
    see 'A3 has already been shot.'
    enter b2
    see 'B2 is known water.'
    same "$(moves a)" "$PLACED|a fires A3 hit"
    press Enter
    saved a "$PLACED|a fires A3 hit|a fires B2 miss"
}

test_every_letter_is_a_column_on_the_widest_grid() {
    local cell fired=''
    launch 80x24 seabattle play classic --set grid=26x26 --vs random --seed 1 --fleet auto \
        --save game.yaml
    see 'your turn' '% odds' 'Esc leave'
    for cell in h1 j3 k5 l7 o9 p11 q13 r15 s17 u19 'h 21' L23 25j Z26; do
        enter "$cell"
    done
    see 'You fire at Z26'
    see_match ' 26 .*\[.\]$'
    fired=$(moves a | tr '|' '\n' | awk 'NR > 1 { print $2 == "fires" ? $3 : $2 }' | xargs)
    same "$fired" 'H1 J3 K5 L7 O9 P11 Q13 R15 S17 U19 H21 L23 J25 Z26'
    see 'your turn'
    press Tab PageDown End
    see 'look around'
    see_match '^ +26 .*\[.\] +26 '
    press Enter
    see 'Enter fire'
    same "$(grep -c 'a fires' game.yaml)" 14
}

test_keys_unknown_to_the_terminal_are_not_typing() {
    play
    see 'your turn'
    write $'\e[A\e[27;5;13~\e[M@\x20\x20\e[1;9C\r'
    saved a "$PLACED|a fires C1 sunk"
}

test_placing_by_keys() {
    place_by_hand
    see 'length 2' 'A1-B1' '=  ='
    press r End PageDown
    see 'D3-D4'
    press Enter
    see 'length 1'
    write c2
    see 'C2 touches D3-D4' '/'
    press Enter u
    see 'length 2'
    press Tab
    enter a1 b1-a3
    see 'not straight'
    enter d1-c1
    see 'The fleet is ready'
    same "$(moves)" ''
    write c1p
    see 'length 2'
    press Down Down Enter Enter
    saved a 'a places C3-D3 A1'
}

test_placing_by_mouse_with_a_mine() {
    place_by_hand tiny.yaml steady.lua --set mines=1
    mouse_on 35 'Your fleet' 2 2
    see 'B2-C2'
    mouse_on 2 'Your fleet' 1 1
    see 'A1-A2'
    mouse_on 0 'Your fleet' 1 1
    mouse_on 0 'Your fleet' 4 1
    see 'Place a mine.'
    mouse_on 0 'Your fleet' 1 4
    see 'The fleet is ready' '¤'
    mouse_on 0 'Your fleet' 4 1
    see 'length 1'
    mouse_on 0 'Your fleet' 3 3
    click 'Enter start'
    saved a 'a places A1-A2 C3 mines A4'
}

test_shuffling_keeps_what_was_placed_by_hand() {
    place_by_hand russian random --seed 5
    enter j1-j4 a10
    press s
    see 'The fleet is ready'
    press s u u
    see 'length 3'
    press s s Enter
    see 'your turn'
    matches game.yaml 'a places J1-J4 .*A10-C10 '
    expect 0 seabattle verify game.yaml
}

test_a_fleet_with_no_room_left_is_explained() {
    place_by_hand tiny.yaml random --set grid=3x3
    enter a2-b2
    press s
    see 'No room was found'
}

test_marking_a_salvo() {
    play --set salvo=3
    see 'The volley has 3 shots.' 'Marked: 0 of 3.'
    enter a1
    press Right Space
    see 'Marked: 2 of 3.'
    press Enter
    see 'B1 is already in this volley'
    press Space
    see 'Marked: 1 of 3.'
    mouse_on 0 steady 1 3
    enter d4
    see 'The salvo is ready'
    enter d2
    see 'at most 3'
    press BSpace
    see 'Marked: 2 of 3.'
    enter a4
    same "$(moves a)" "$PLACED"
    click 'Enter fire'
    see 'A3 hit, A4 sunk' 'Marked: 0 of 3.'
    press s
    see 'The salvo is ready'
    press q q
    ends_with 0
    same "$(moves a)" "$PLACED|a fires A1 miss, A3 hit, A4 sunk"
}

test_a_typed_list_loses_no_cell() {
    place_by_hand classic random --set salvo=2 --set fleet=3,2,2
    enter 'a1-a3 h1-h2, c9-d9' ''
    see 'Marked: 0 of 2.'
    enter d4,f4 '' 'a1, h1' '' '2b;2c' '' 'a5c5' '' 'a7 h7' ''
    eventually grep -q 'a fires A7' game.yaml
    same "$(moves a | sed -E 's/ (miss|hit|sunk|fires)//g')" \
        'a places A1-A3 H1-H2 C9-D9|a D4, F4|a A1, H1|a B2, C2|a A5, C5|a A7, H7'
}

test_both_long_volleys_are_in_sight() {
    launch 80x24 seabattle play russian-salvo --set salvo=20 --vs random --fleet auto --seed 1
    see 'Marked: 0 of 20.'
    press s Enter
    see_match '^ +random: .*(hit|sunk)'
    see_match '^ +You: .*(hit|sunk)'
}

test_a_grid_that_does_not_fit_scrolls_to_the_hit() {
    tiny_game
    echo 'return { fire = function() return { "Z26", "A1" } end }' >steady.lua
    play --set grid=26x26 --set salvo=2 --fleet 'Y26-Z26 M13' --second
    see_match '^ +26 .*>x '
}

test_the_turn_is_explained() {
    play --set shoot_again=yes --set mines.count=1 --set mines.effect=reveal --fleet 'D3-D4 B4 mines A2'
    see 'your turn'
    enter a3
    see 'You hit, so you fire again.'
    enter d4
    see 'must reveal 1 cell' 'on your own grid'
    press Enter
    see 'A1 is not'
    mouse_on 0 'Your fleet' 2 4
    see 'You reveal a ship' '▐!▌'
    same "$(moves a)" "$PLACED mines A2|a fires A3 hit|a fires D4 mine|a reveals B4"
}

test_the_odds_are_one_hint_a_turn() {
    play
    see 'your turn'
    press o
    see 'hide odds'
    see_match 'fire\. +B2 [0-9]+%$'
    press o o o o
    enter d1
    saved a "$PLACED|a hints|a fires D1 miss|a hints"
    press o
    enter d2 d3
    saved a "$PLACED|a hints|a fires D1 miss|a hints|a fires D2 miss|a fires D3 miss"
}

test_estimated_odds_say_so() {
    launch 80x24 seabattle play russian --set grid=26x26 --vs random --fleet auto
    see 'your turn'
    press %
    see 'estimate'
    see_match 'M13 ~[0-9]+%'
}

test_help_tells_this_variants_rules() {
    play --set salvo=2 --set touching=corners
    see 'your turn'
    press '?'
    see 'a volley of 2 shots' 'may touch at their corners' 'Keys'
    press End
    see 'known water' 'steady has 2 ships afloat'
    press Escape
    see 'your turn'
}

test_two_people_never_see_each_others_fleets() {
    tiny_game
    launch 80x24 seabattle play tiny.yaml --vs human --save game.yaml
    see 'Player A presses Space'
    press Space
    enter d3-d4 b4 '' '' ''
    see 'Player B presses Space'
    see_no '▐'
    press Space
    see 'length 2'
    see_no '▐■'
    enter a3-a4 c1 ''
    see 'Player A presses Space'
    see_no '▐'
    press Space
    see_times '▐■▌' 3
    see_match '^ +4 +· ▐■▌ · ▐■▌ +4 +· +· +· +·( |$)'
    enter d1 '' ''
    see 'Player A fires at D1: miss.' 'Player B presses Space'
    see_no '▐'
    click 'show my fleet'
    see_match '^ +4 +· +· +· +· +4 ▐■▌ '
}

test_a_set_up_that_is_left_is_not_among_the_saved_games() {
    tiny_game
    launch 80x24 seabattle play tiny.yaml --vs steady.lua --second
    see 'Place a ship'
    press q q
    ends_with 0
    same "$(ls data/seabattle)" ''
}

test_what_resuming_did_is_said_on_the_screen() {
    typing D1 --fleet auto
    sed 's/^seed: 1$/& # typed/' game.yaml >typed.yaml
    printf '  - a fires' >>game.yaml
    launch 80x24 seabattle play --resume game.yaml
    see 'last line was cut off'
    launch 80x24 seabattle play --resume typed.yaml --save other.yaml
    see 'The game goes on in a new file.'
    printf '%s\n' 'seabattle: 1' 'variant: russian' 'players: {a: North, b: South}' 'events:' >two.yaml
    launch 80x24 seabattle play --resume two.yaml
    see 'North presses Space'
    press Space
    see 'The game goes on in a new file.'
}

test_no_source_holds_for_a_rematch_too() {
    tiny_game
    launch 80x24 seabattle play tiny.yaml --vs steady.lua --fleet auto --no-source
    see 'your turn'
    press q r y
    see 'steady wins.'
    press r
    see 'Place a ship'
    press s Enter
    see 'your turn'
    cat data/seabattle/*.yaml >both.yaml
    same "$(grep -c 'script:' both.yaml)" 2
    lacks both.yaml 'source:'
}

test_resigning_shows_both_fleets_and_a_rematch_starts_afresh() {
    tiny_game
    cat >steady.lua <<'LUA'
local shots = 0
return { fire = function(view) shots = shots + 1; return view.targets[shots] end }
LUA
    play
    enter d4
    see 'steady fires at A1' 'your turn'
    press q r n
    see 'your turn'
    press q r y
    see 'steady wins.' 'You resign.'
    see_times '■' 12
    press v
    see 'Everything is shown'
    press q r
    see 'Place a ship'
    press s Enter
    enter d4
    see 'steady fires at A1'
    same "$(grep -h '^seed' game.yaml data/seabattle/*.yaml | sort -u | wc -l)" 2
    has game.yaml 'result: b wins'
}

test_a_forfeit_shows_the_scripts_report() {
    tiny_game
    printf '%s\n' 'return { fire = function()' '  error("out of \27[2Jpowder")' 'end }' >steady.lua
    play
    enter d4
    see "The script's report" 'steady.lua:2' 'powder'
    press Enter
    see 'You win.' 'steady forfeits' 'e report'
    see_times '■' 12
}

test_a_move_is_not_shown_until_it_is_saved() {
    play
    see 'your turn'
    prlimit --pid "$(cat pid)" --fsize="$(stat -c %s game.yaml):"
    enter a3
    see 'could not be saved' 'File too large'
    lacks stdout hit
    prlimit --pid "$(cat pid)" --fsize=unlimited:
    press Enter
    see 'A3: hit' 'steady fires' 'your turn'
    prlimit --pid "$(cat pid)" --fsize="$(stat -c %s game.yaml):"
    enter a4
    see 'could not be saved'
    press Escape
    ends_with 2
    has stdout 'To go on from the move before'
    same "$(moves a)" "$PLACED|a fires A3 hit"
}

test_a_game_can_be_saved_elsewhere() {
    tiny_game
    touch data
    launch 80x24 seabattle
    click Play
    see 'Place a ship'
    press s Enter
    see 'could not be saved'
    press s
    enter \~/elsewhere.yaml
    see 'your turn'
    expect 0 seabattle verify elsewhere.yaml
}

test_two_cells_are_a_ships_ends_where_no_boat_is_left() {
    place_by_hand classic random --set fleet=4,2
    enter 'b2 b5' 'd1 e1' ''
    eventually grep -qs 'a places B2-B5 D1-E1' game.yaml
}

test_a_program_plays_unseen_and_is_named_again_to_resume() {
    local program="exec:sh -c 'echo chatter >&2; exec python3 $ROOT/scripting/template.py'"
    play --vs "$program"
    see 'your turn'
    enter a3
    see 'You fire at A3' 'fires at'
    see_no chatter
    press q q
    ends_with 0
    local advised
    advised=$(sed -n 's/.*run: //p' stdout)
    launch 80x24 seabattle replay game.yaml
    see 'As Player sees it'
    launch 80x24 sh -c "exec $advised"
    see 'your turn'
    press q r y
    see 'You resign.'
    press r
    see 'Place a ship'
}

run_tests
