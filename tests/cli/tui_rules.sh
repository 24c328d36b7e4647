#!/usr/bin/env bash
# House rules on the full screen.
source "$(dirname "$0")/../support/lib.sh"
source "$ROOT/tests/support/tmux.sh"

# variant LINE...: starts a game of those rules against random, with nothing placed.
variant() {
    printf '%s\n' "$@" >house.yaml
    launch 80x24 seabattle play house.yaml --vs random --seed 1 --save game.yaml --force
    see 'Place a ship'
}

test_placing_named_shaped_and_bent_ships_among_islands() {
    variant 'grid: 8x8' 'bent: true' 'islands: [H1]' \
        'fleet: [{name: Hook, shape: [XXX, X..]}, 3, 3]'
    see 'Place a ship: Hook.' 'A1+B1+C1+A2' 'v mirror' '▲' '█▀▀'
    see_no 't shape'
    press v
    see 'A1+B1+C1+C2'
    press End
    see 'island'
    press Home r
    see 'B1+B2+A3+B3'
    press Enter
    see 'length 3' 't shape'
    press t
    see 'ship of 3 cells' 'v mirror'
    enter e4 h7+g8+h8 ''
    eventually grep -q 'a places' game.yaml
    matches game.yaml 'a places B1\+B2\+A3\+B3 [EF]4\+[EF][45]\+[EF]5 H7\+G8\+H8$'
    see 'your turn'
    enter h1
    see 'H1 is an island'
}

test_a_variants_own_columns_are_shown_and_typed() {
    variant 'grid: 4x4' 'fleet: [2]' 'columns: SQUH'
    see 'S  Q  U  H' '* shuffle' 'Esc leave'
    enter s1-q1 ''
    see 'your turn'
    enter u2 h4
    see 'You fire at H4'
    matches game.yaml 'a places A1-B1'
    matches game.yaml 'a fires C2'
    matches game.yaml 'a fires D4'
}

test_hits_are_lettered_with_the_ships_they_name() {
    tiny_game
    sed -i 's/^return {/& api = 1,/' steady.lua
    play --set tells=hits --set 'fleet=[{name: Tug, size: 2}, 1]'
    see 'steady declares an older api'
    see_match 'Tu ■ +Tu ■$'
    enter a3
    see 'Tux' 'A3 hit (Tug)' 'your turn'
    see_match 'Tu ■ +Tx ■$'
}

test_totals_number_the_volleys_and_take_pencil_marks() {
    play --set salvo=2 --set totals=yes
    see 'p pencil'
    enter a3,d1 ''
    see 'You, volley 1: hit, miss ×1' 'Marked: 0'
    enter c1,d2 ''
    see 'You, volley 2: sunk, miss ×1' 'Marked: 0'
    see_match '^ +3 .* 3  1  '
    mouse_on 35 steady 1 3
    see_times 'You, volley 1' 2
    see ' 1]' ' 1)'
    press p
    see ' 1&'
    mouse_on 2 steady 4 1
    mouse_on 2 steady 4 1
    see ' 1&' ' 1-'
    lacks game.yaml hints
}

test_the_last_turn_and_a_draw() {
    play --set equal_turns=yes --fleet 'A1-B1 D1'
    enter a3 a4
    see 'B1: sunk' 'your turn'
    enter c1
    see 'rematch'
    see_match '[Dd]raw'
    has game.yaml 'result: draw'
}

test_only_the_seat_with_a_salvo_marks_and_the_ending_says_that_shots_ran_out() {
    play --set 'salvo={a: false, b: 2}' --set shots=3
    see 'Enter fire' '3 shots left'
    enter c1
    see '(2 shots left)' 'A1 miss, B1'
    enter a1 b3
    see 'You win.' 'The shots have run out.'
}

test_mines_not_yet_found_are_shown() {
    play --set mines=1 --set mines.effect=skip_turn --fleet 'D3-D4 B4 mines A2'
    see_match '■■ ■ ¤ +■■ ■ ¤$'
    enter d4
    see_match '■■ ■ . +■■ ■ ·$'
}

test_the_odds_say_when_there_is_no_estimate() {
    launch 80x24 seabattle play --set grid=26 --set 'fleet={A: 6, B: 6, C: 6, D: 6, E: 6, F: 6}' \
        --set bent=true --set touching=any --fleet paper --vs paper
    see '% odds'
    press %
    see 'There is no estimate of the chances here.'
    see_no 'hide odds'
}

# Nothing is cut off with an ellipsis, in any variant or language.
test_every_shipped_variant_fits_80x24() {
    local file languages=(en nb ru) index=0
    for file in "$ROOT"/variants/*.yaml; do
        launch 80x24 seabattle play "$(basename "$file" .yaml)" --vs random --seed 1 \
            --lang "${languages[index++ % 3]}"
        see '='
        see_no '…'
        press '*' Enter
        see_match '^ +1 .* 1 '
        see_no '…'
        see_no 'Tab'
        press C-c
    done
}

run_tests
