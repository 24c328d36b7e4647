#!/usr/bin/env bash
# Games on paper on the full screen.
source "$(dirname "$0")/../support/lib.sh"
source "$ROOT/tests/support/tmux.sh"

# answer CELL KEY: waits for the question about that cell.
answer() {
    see "answer at $1?"
    press "$2"
}

# fire CELL: waits for the person's turn.
fire() {
    see 'Enter fire'
    enter "$1"
}

test_answering_a_script_with_a_slip_an_impossible_answer_and_a_check() {
    play --fleet paper
    fire d1
    see 'steady fires at A1.' '1 miss' '2 hit' '3 sunk' '[?]'
    see_no '4 mine'
    press 2
    fire a3
    answer B1 1
    see 'your turn'
    press u
    see 'The answer is taken back.'
    click '3 sunk'
    fire a4
    answer D1 2
    see 'answer at D1?'
    see_match 'No fleet fits|left|must be'
    enter mist
    see '"mist" is not an answer' 'mist_'
    press BSpace s Enter
    fire c1
    see 'You win.' 'check the fleet'
    see_no '■▌'
    press c
    see 'Place a ship of length 1'
    enter d1 ''
    see_match 'D1.*miss'
    write d1p
    enter d4 ''
    see 'rematch' 'C1: sunk' 'show your fleet'
    same "$(moves b)" 'b places A3-A4 C1|b fires A1 hit|b fires B1 sunk|b fires D1 miss'
    has game.yaml 'a shows A1-B1 D4'
    expect 0 seabattle verify game.yaml
}

test_against_a_sheet_from_the_menu_any_move_can_be_taken_back() {
    tiny_game
    launch 80x24 seabattle
    click Variant
    click 'From a file'
    click tiny.yaml
    click Opponent
    click 'A person with paper'
    click Names
    enter Kari Ola
    click Play
    see 'Place a ship'
    enter d3-d4 b4 ''
    fire a1
    answer A1 Right
    press Right Enter
    see 'Enter the cell that the opponent calls.'
    see_no 'odds'
    mouse_on 0 'Your fleet' 2 4
    see 'Ola fires at B4: sunk.'
    press u
    see 'Taken back, with any answers: B4.'
    press u
    see 'Taken back, with any answers: A1.'
    press u
    see 'nothing to undo'
    fire c1
    answer C1 3
    see 'the opponent calls'
    press q o y
    see 'You win.' 'Ola: enter the fleet'
    press Enter
    see 'rematch'
    press v End
    see 'Ola resigns.'
    press q q
    click 'Watch a replay'
    see_match 'Ola +won, Tiny'
    cat data/seabattle/*.yaml >game.yaml
    same "$(moves a)" 'a places D3-D4 B4|a fires C1 sunk'
    same "$(moves b)" 'b places hidden|b resigns'
}

test_totals_ask_for_mines_first_and_then_which_ship() {
    play --vs paper --set grid=5x5 --set salvo=3 --set totals=yes --set mines=1 \
        --set mines.effect=skip_turn --set tells=hits --fleet 'D3-D4 B4 mines A1'
    see 'Marked: 0 of 3.'
    enter a1,c3,e5 ''
    see 'Which of those cells are mines?' '1 no mines'
    click '3 C3'
    see 'C3*' '1 no more mines'
    press 1
    see 'lack 2 answers'
    press 3
    see 'lack 1 answer' 'So far: ' 'C3 mine'
    press 1
    see 'You, volley 1'
    press u
    see 'answers: A1, C3, E5. Enter fires it again.'
    press Enter 3 1 3 1
    saved a 'a places D3-D4 B4 mines A1|a fires A1, C3 mine, E5 = miss, sunk (1)'
}

test_a_sinking_that_can_mean_two_ships_is_asked_about() {
    play --vs paper --fleet paper --set touching=any --set fleet=2,2 --set shoot_again=yes
    fire a1
    answer A1 2
    fire c1
    answer C1 2
    fire b1
    answer B1 3
    see 'Which ship is it?' '1 A1-B1' '2 B1-C1'
    press Left
    see '=  ='
    press Enter
    eventually grep -qF 'a fires B1 sunk (B1-C1)' game.yaml
}

test_answers_in_russian_and_norwegian() {
    play --fleet paper --lang ru
    enter г1
    see '1 мимо' '2 ранил' '3 убил' 'Bksp отмена'
    enter ранил
    saved b 'b places A3-A4 C1|b fires A1 hit'
    press C-c
    ends_with 130
    play --fleet paper --lang nb
    enter d1
    see '1 bom' '2 treff' '3 senket' 'u angre'
    enter senket
    saved b 'b places A3-A4 C1|b fires A1 sunk'
}

test_hidden_sealed_and_drawn_games_are_listed_and_replayed() {
    local head='seabattle: 2
variant: {grid: 4x4, fleet: [1], equal_turns: true}
players: {a: North, b: South}
events:'
    mkdir -p data/seabattle
    printf '%s\n' "$head" '  - a places A1' '  - b places hidden' '  - a fires C1 sunk' \
        '  - b fires A1 sunk' 'result: draw' >data/seabattle/drawn.yaml
    printf '%s\n' "$head" "  - b places sealed $(printf '0%.0s' {1..64})" '  - a places D4' \
        '  - a fires C1 miss' >data/seabattle/sealed.yaml
    launch 80x24 seabattle
    click Continue
    click '1 shot,'
    see 'a fleet is sealed'
    press q
    click 'Watch a replay'
    click '1 shot,'
    see '2/3' 'sealed'
    press End
    see 'C1: miss' 'The game is not'
    press q
    click 'draw,'
    press Right
    see 'on paper'
    press End
    see_match '[Dd]raw'
    press q q
    click 'Your record'
    see_match 'North – South .* 50% +won 0, lost 0, drawn 1'
}

run_tests
