#!/usr/bin/env bash
# A person plays in plain mode.
source "$(dirname "$0")/../support/lib.sh"
source "$ROOT/tests/support/plain.sh"

readonly FLEET='D3-D4 B4' PLACED='a places D3-D4 B4'
readonly WON="$PLACED|a fires A3 hit|a fires A4 sunk|a fires C1 sunk"

count() { grep -cF -- "$1" stdout || true; }

test_a_game_is_told_in_sentences_and_verifies() {
    typing "$FLEET|a3|4 A|c 1"
    same "$(moves a)" "$WON"
    has stdout 'The variant is Tiny. Your opponent is steady.'
    has stdout 'You fire at A4: sunk. The ship of length 2 at A3-A4 goes down.'
    has stdout 'steady fires at B1: miss.'
    has stdout 'steady has 1 ship afloat, of length 1.'
    has stdout 'You win.'
    has stdout 'seabattle replay game.yaml'
    same "$(cat stderr)" ''
    same "$(LC_ALL=C tr -d '\n -~' <stdout)" ''
    expect 0 seabattle verify game.yaml
}

test_grids_are_drawn_at_the_start_and_the_end_and_when_asked() {
    typing "$FLEET|A3|A4|C1"
    same "$(count 'Enemy grid')" 2
    typing "$FLEET|A3|board|quit"
    same "$(count 'Enemy grid')" 2
    has stdout ' 1 o . . .     1 . . . .'
    has stdout ' 2 . . . .     2 . ~ . .'
    has stdout ' 3 . . . @     3 x . . .'
    has stdout 'Key: . not shot, ~ known water, o miss, x hit, @ ship.'
    has stdout 'steady has 2 ships afloat, of lengths 2, 1.'
    typing "$FLEET|watch|A3|A4|watch|B1"
    same "$(count 'Enemy grid')" 4
}

test_a_wide_game_stays_within_80_columns() {
    typing 'random|quit' --set grid=26x26
    matches stdout '^   A B C .* Y Z$'
    matches stdout '^26( [.@]){26}$'
}

test_the_position_can_be_had_in_words() {
    typing 'A3|C1|status|fleet' --fleet 'A1-A2 D4'
    has stdout 'Hit but not sunk: A1.'
    has stdout 'Hit but not sunk: A3.'
    has stdout 'Sunk ships: C1.'
    has stdout '8 cells are neither shot nor known water.'
    has stdout 'Open in row 3: B to D.'
    has stdout 'Open in row 4: A, C, D.'
    has stdout 'Damaged ships: A1-A2.'
    has stdout 'Unhurt ships: D4.'
}

test_nothing_shown_depends_on_the_hidden_fleet() {
    local lines="$FLEET|A1|board|status|fleet|hint|help|watch|B2|quit"
    typing "$lines"
    mv stdout first
    sed -i 's/"A3-A4", "C1"/"C4-D4", "D1"/' steady.lua
    typing "$lines"
    has game.yaml 'b places C4-D4 D1'
    cmp first stdout
}

test_slips_are_explained_and_cost_nothing() {
    typing "$FLEET|foo||A11|A99|A1-A2|В3|hlep|undo|quit now|A3|a3|A4|C1"
    same "$(moves a)" "$WON"
    same "$(moves b)" 'b places A3-A4 C1|b fires A1 miss|b fires B1 miss'
    has stdout '"foo" is not a cell: cells run from A1 to D4.'
    has stdout 'Type a cell to fire at, from A1 to D4.'
    has stdout 'A11 is off the grid, which ends at D4.'
    has stdout 'A99 is off the grid, which ends at D4.'
    has stdout 'A1-A2 is more than one cell.'
    has stdout '"В3" has a Cyrillic letter'
    has stdout 'Type "help" on a line of its own.'
    has stdout 'Type "quit" on a line of its own.'
    has stdout 'There is nothing to undo.'
    has stdout 'A3 has already been shot.'
}

test_input_is_read_however_it_was_saved() {
    typing "$FLEET|A3|A4|C1"
    mv game.yaml clean.yaml
    local form
    for form in '\xEF\xBB\xBF%s\r\nA3\r\n\r\nA4\r\nC1\r\n' '%s\rA3\rA4\rC1' \
        '# my game\n%s\n\tA3.  # a hunch, not B2\n\n A4,\nC1' \
        '%s\nB2 \0\nB2 \xFF\n\e[2J B2\nA3\nA4\nC1\n'; do
        # shellcheck disable=SC2059
        expect 0 play_tiny < <(printf "$form" "$FLEET")
        cmp game.yaml clean.yaml
    done
    same "$(count 'That line is not plain text')" 3
    lacks stdout $'\e'
}

test_an_overlong_line_is_skipped_in_little_memory() {
    tiny_game
    expect 0 capped 200 120 seabattle play tiny.yaml --vs steady.lua --fleet "$FLEET" \
        --save game.yaml < <(printf 'B2 ' && head -c 30M /dev/zero && printf '\nA3\nA4\nC1\n')
    same "$(moves a)" "$WON"
    has stdout 'over the limit of 16384 bytes'
}

test_placing_by_hand_with_slips_and_undo() {
    typing 'radnom|A1-B2|A1-A3|A1-A2 B2|C3-D3|status|board|undo|undo|B4 foo|D4-D3'
    has stdout 'Type "random" on a line of its own.'
    has stdout 'A1-B2 is not straight'
    has stdout 'A1-A3 has length 3, and the fleet has no such ship.'
    has stdout 'B2 touches A1-A2.'
    has stdout 'C3-D3 is one ship of length 2 too many.'
    has stdout '1 ship is left to place, of length 1.'
    has stdout ' 2 @ . . .'
    has stdout 'A1-A2 is taken back.'
    has stdout 'There is nothing to undo.'
    same "$(moves a)" "$PLACED"
}

test_ships_and_mines_are_undone_in_the_order_placed() {
    typing 'mines A1|B4|undo|undo|B4 D3-D4|D4|B1' --set mines.count=1
    same "$(grep 'taken back' stdout | paste -sd ' ')" 'B4 is taken back. A1 is taken back.'
    has stdout 'Place a mine, or type random:'
    has stdout 'D4 overlaps D3-D4.'
    same "$(moves a)" "$PLACED mines B1"
}

test_two_cells_are_boats_or_else_a_ships_ends() {
    typing 'B2 B5|D1 F1|H-1 h-2 H3|random' --set grid=8x8 --set fleet=3,3,1,1 --vs random
    has stdout 'Ships laid: B2, B5.'
    has stdout 'Ships laid: D1-F1.'
    same "$(moves a | cut -d '|' -f 1)" 'a places D1-F1 H1-H3 B2 B5'
}

test_shapes_names_islands_and_column_letters() {
    printf '%s\n' 'grid: 5x5' 'islands: [C3]' 'columns: ВОЛНА' 'tells: sinkings' \
        'fleet: [{name: Tender, shape: [XX, X.]}, {name: Scout, size: 2}, {name: Tug, size: 2}]' \
        >tiny.yaml
    typing 'В1+Л1|В1-Л1|Л3-Л4|в1+о1+в2|tug А1-А2|Н5 А5|B1|Л3|quit' --vs random
    has stdout 'The columns are lettered В О Л Н А.'
    has stdout 'Both grids have islands at Л3.'
    has stdout 'The shape of the Tender is В1+О1+В2 (XX / X.)'
    has stdout 'В1+Л1 is not a ship'
    has stdout 'Л3-Л4 lies on an island.'
    has stdout 'Ships: В1+О1+В2 (Tender), Н5-А5 (Scout), А1-А2 (Tug).'
    has stdout '"B1" is not a cell: the columns are В О Л Н А.'
    has stdout 'Л3 is an island.'
    has stdout ' 3 . . ^ . .'
    same "$(moves a)" 'a places A1+B1+A2 D5-E5 E1-E2'
}

test_totals_number_the_volleys_and_take_pencil_marks() {
    typing 'A3 B1 D4|pencil ship A3 A4 water B1|pencil clear A4|board|volleys|status' \
        --fleet "$FLEET" --set salvo=3 --set totals=true --set tells=hits
    has stdout 'You fire a volley: A3, B1, D4. In all: 2 x miss, hit (length 2).'
    has stdout '1. You fire a volley: A3'
    has stdout ' 3 1s  .  .  .'
    has stdout ' 1  . 1w  .  .'
    has stdout ' 4  .  .  . 1%'
    same "$(tail -n 4 stdout | grep Pencilled | paste -sd ' ')" \
        'Pencilled as ships: A3. Pencilled as water: B1.'
}

test_a_last_turn_can_draw() {
    typing 'A3|A4|C1' --fleet 'A1-B1 D1' --set equal_turns=true --set touching=any
    has stdout 'You win.'
    typing 'A3|A4|C1' --fleet 'A1-B1 C1' --set equal_turns=true --set touching=any
    has stdout 'steady has no ship left, but has one last turn to draw.'
    has stdout 'The game is drawn.'
}

test_mines_not_yet_found_are_told() {
    typing 'D4' --fleet "$FLEET mines D1" --set mines.count=1 --set mines.effect=backfire
    has stdout 'steady has 2 ships afloat, of lengths 2, 1; 1 mine is not yet found.'
    has stdout 'You fire at D4: mine. The mine backfires on your own D4: hit.'
}

test_the_rest_at_random_keeps_what_was_placed() {
    local seed
    for seed in 1 2 3 4 5; do
        expect 0 seabattle play russian-mines --vs random --seed $seed --save game.yaml --force \
            <<<$'J7-J10 E5 mines A1\nrandom'
        matches game.yaml '^  - a places J7-J10( [A-J][0-9]+-[A-J0-9]+){5}( [A-J][0-9]+){4} mines A1 '
        matches game.yaml 'a places .* E5 .*mines'
        expect 0 seabattle verify game.yaml
    done
}

test_chance_does_not_replace_a_mistyped_ship() {
    typing 'A1-A9 random'
    same "$(moves a)" ''
    typing 'D3-D4 random'
    matches game.yaml 'a places D3-D4 [A-D][1-4]$'
}

test_a_dead_end_in_placing_can_be_undone() {
    typing 'B2|random|undo|A1|random' --set grid=3x3 --vs random
    has stdout 'No room was found for the rest;'
    matches game.yaml 'a places .* A1$'
}

test_a_volley_spreads_over_lines_and_loses_no_good_cell() {
    typing 'A1 foo A1 Z9|B1|undo|board|A3, A4 B2 C2' --fleet "$FLEET" --set salvo=3
    same "$(moves a)" "$PLACED|a fires A1 miss, A3 hit, A4 sunk"
    has stdout 'A1 is already in this volley.'
    has stdout 'Called so far: A1, B1.'
    has stdout 'Your shot 3 of 3:'
    has stdout 'B1 is taken back.'
    has stdout ' 1 ? . . .'
    has stdout 'The move was whole before "B2 C2", which is left out.'
}

test_a_volley_shrinks_to_the_open_cells() {
    typing 'A1 B1 D1 A2 B2 C2 D2 A3 A4|board|C3 D3 C4 D4 C1' --fleet 'A4-B4 D4' --set salvo=9
    has stdout 'Your shot 1 of 5:'
    has stdout 'You win.'
}

test_a_move_that_is_begun_and_left_is_not_recorded() {
    typing 'A1 A3|quit|A4' --fleet "$FLEET" --set salvo=3
    same "$(moves a)" "$PLACED"
    has stdout 'The move that you had begun is dropped.'
    typing 'A1-A2'
    same "$(moves)" ''
    has stdout 'The move that you had begun is dropped.'
}

test_the_reason_for_an_extra_turn_is_given() {
    typing 'A3|B1' --fleet "$FLEET" --set shoot_again=yes
    has stdout 'You hit, so you fire again.'
    local mines=(--set mines.count=1 --set mines.effect=skip_turn)
    typing 'D4' --fleet "$FLEET mines D1" "${mines[@]}"
    has stdout 'You lose a turn for a mine. steady is to fire.'
    typing 'B1|B2' --fleet "$FLEET mines A1" "${mines[@]}"
    has stdout 'steady loses a turn for a mine. It is your turn to fire.'
}

test_a_mine_asks_for_a_reveal() {
    local options=(--fleet "$FLEET mines D1" --set mines.count=1)
    typing 'D4|A1|hint|undo|D3|status' "${options[@]}"
    has stdout 'You struck a mine, and must reveal 1 cell of your ships.'
    has stdout "A1 is not a cell of the player's own ships."
    has stdout 'Hints are given when it is time to fire.'
    has stdout 'Revealed but not shot: D3.'
    has stdout 'Mines found: D4.'
    same "$(moves a)" "$PLACED mines D1|a fires D4 mine|a reveals D3"
    typing 'D4|random' "${options[@]}"
    matches game.yaml 'a reveals (D3|D4|B4)$'
}

test_a_hint_is_recorded_and_keeps_the_volley() {
    typing 'A3 A2|hint' --fleet "$FLEET" --set salvo=2 --set touching=any
    has stdout 'Likeliest to hold a ship: '
    typing 'A3|A2|B3|hint' --fleet "$FLEET"
    has stdout 'Likeliest to hold a ship: A4 (100%).'
    typing 'A1|hint|A2' --fleet "$FLEET" --set salvo=2
    same "$(moves a)" "$PLACED|a hints|a fires A1 miss, A2 miss"
}

test_an_estimated_hint_says_so() {
    expect 0 seabattle play russian --set grid=26x26 --vs random --fleet auto <<<hint
    matches stdout '^Likeliest to hold a ship, by an estimate: [A-Z][0-9]+ \([0-9]+%\)\.$'
}

test_the_end_shows_both_fleets_with_their_survivors() {
    typing "$FLEET|A3|resign"
    same "$(moves a)" "$PLACED|a fires A3 hit|a resigns"
    has stdout ' 1 o . . .     1 . . @ .'
    has stdout 'Unhurt ships: D3-D4, B4.'
    has stdout 'Unhurt ships: C1.'
    has stdout 'Damaged ships: A3-A4.'
    has stdout 'steady wins.'
    typing resign
    same "$(moves)" 'a resigns'
}

test_the_second_seat_is_you() {
    typing "$FLEET|A3|A4|C1" --second
    same "$(moves b)" "${WON//a /b }"
    has stdout 'You win.'
}

test_two_people_see_no_fleet_unless_they_ask() {
    tiny_game
    expect 0 seabattle play tiny.yaml --vs human --fleet "$FLEET" --save game.yaml \
        <<<$'A3-A4 C1\nA3\nboard\nstatus\nD4\nboard'
    same "$(moves)" "$PLACED|b places A3-A4 C1|a fires A3 hit|b fires D4 hit"
    lacks stdout @
    lacks stdout 'D3-D4'
    lacks stdout 'A3-A4'
    expect 0 seabattle play --resume game.yaml <<<fleet
    has stdout 'Damaged ships: D3-D4.'
    lacks stdout 'A3-A4'
}

test_the_command_that_it_gives_resumes_the_game() {
    tiny_game
    expect 0 seabattle play tiny.yaml --vs steady.lua --save "Ann's \$game.yaml" <<<"$FLEET"$'\nA3'
    expect 0 bash -c "$(sed -n '$s/.*run: //p' stdout)" <<<$'A4\nC1'
    has stdout 'The game has had 4 moves.'
    has stdout 'You fire at A3: hit.'
    has stdout 'steady fires at A1: miss.'
    has stdout ' 3 . . . @     3 x . . .'
    has stdout 'You win.'
    expect 0 seabattle play --resume "Ann's \$game.yaml"
    has stdout 'You win.'
    lacks stdout 'Your shot'
}

test_a_forfeit_is_reported_to_the_scripts_author() {
    tiny_game
    printf '%s\n' 'return { fire = function()' 'error("lost \27[2J at sea") end }' >steady.lua
    typing "$FLEET|A1"
    has stdout 'steady forfeits: an error in the script.'
    has stdout 'You win.'
    matches stderr 'steady.lua:2: .*at sea'
    lacks stderr $'\e'
}

test_an_answer_that_is_not_saved_is_not_shown() {
    typing "$FLEET|A1"
    # The file may grow by part of the next line only. Pipes have no size to limit.
    { prlimit --fsize=$(($(wc -c <game.yaml) + 5)) seabattle play --resume game.yaml 2>&1 \
        <<<$'A3\nA4' || echo "status $?"; } | cat >stdout
    has stdout 'The last move could not be saved'
    has stdout 'status 2'
    lacks stdout 'A3'
    expect 0 seabattle play --resume game.yaml <<<$'A3\nA4\nC1'
    has stdout 'You win.'
}

test_play_stops_when_its_answers_cannot_be_written() {
    if play_tiny --fleet "$FLEET" <<<$'A3\nA4' >/dev/full 2>stderr; then fail 'no error'; fi
    same "$(moves a)" "$PLACED"
}

test_another_program_can_play_by_waiting_for_prompts() {
    local line cells=("$FLEET" A3 A4 C1) next=0 from to
    mkfifo in out
    play_tiny <in >out &
    exec {to}>in {from}<out
    while read -r -t 120 -u "$from" line; do
        if [[ $line == *: ]]; then
            echo "${cells[next++]}" >&"$to"
        fi
    done
    exec {to}>&-
    wait $!
    same "$next $(moves a)" "4 $WON"
}

paper_game() {
    cat <<YAML
---
seabattle: 1
variant: {name: "${1:-Tiny}", grid: 4x4, fleet: [2, 1]}
players:
  a: {name: "${1:-North}"}
  b: {name: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires A3 hit
  - b fires D4 sunk
  - a resigns
YAML
}

test_a_replay_is_printed_from_start_to_end() {
    paper_game >game.yaml
    expect 0 seabattle replay game.yaml
    has stdout 'The variant is Tiny. The players are North and South.'
    has stdout 'Ships: A3-A4, C1.'
    has stdout '4. South fires at D4: sunk.'
    has stdout ' 4 . . ~ #        4 @ ~ . .'
    same "$(tail -n 1 stdout)" 'South wins.'
}

test_a_replay_says_when_it_is_unfinished_torn_or_invalid() {
    paper_game | sed '$d' >game.yaml
    expect 0 seabattle replay game.yaml
    same "$(tail -n 1 stdout)" 'The game is not finished. North is to fire.'
    printf '  - a fires A' >>game.yaml
    expect 1 seabattle replay game.yaml
    has stdout 'The replay is cut off at line 12'
    paper_game | sed 's/D4 sunk/D4 miss/' >game.yaml
    expect 1 seabattle replay game.yaml
    has stdout '3. North fires at A3: hit.'
    has stdout 'The replay is invalid at line 11'
    lacks stdout 'South wins'
}

test_names_carry_no_control_characters_to_the_terminal() {
    paper_game 'x\e]0;t\a\r\n\u009B2J\u202E%s%n' | sed '$d' >game.yaml
    local command
    for command in replay 'play --resume'; do
        # shellcheck disable=SC2086
        expect 0 seabattle $command game.yaml <<<$'board\nstatus\nresign'
        has stdout '%s%n'
        same "$(LC_ALL=C tr -d '\n -~' <stdout)" ''
    done
}

test_at_a_terminal() {
    tiny_game
    expect 0 /usr/bin/python3 "$ROOT/tests/cli/plain_terminal.py"
}

test_a_replay_keeps_the_scripts_fleet_secret_until_the_end() {
    expect 0 seabattle play classic --vs random --fleet auto --save game.yaml
    expect 0 seabattle replay game.yaml
    same "$(grep -c 'Unhurt ships' stdout)" 1
    echo resign | expect 0 seabattle play --resume game.yaml
    expect 0 seabattle replay game.yaml
    same "$(grep -c 'Unhurt ships' stdout)" 2
}

test_the_heading_shows_the_rules_that_were_changed() {
    expect 0 seabattle play --set salvo=ships --set touching=none --set grid=12 --save game.yaml
    has stdout 'The variant is Russian fleet (grid=12x12, salvo=ships). '
    expect 0 seabattle replay game.yaml
    has stdout 'Russian fleet (grid=12x12, salvo=ships). '
    expect 0 seabattle play
    has stdout 'The variant is Russian fleet. '
}

test_the_heading_shows_what_settings_changed_in_a_file_of_ones_own() {
    printf 'name: Ours\ngrid: 8x8\nsalvo: 2\n' >ours.yaml
    seabattle play ours.yaml --vs random --set grid=9 --set salvo=2 --set shots=35 >stdout
    has stdout 'The variant is Ours (grid=9x9, shots=35).'
    seabattle play ours.yaml --vs random >stdout
    has stdout 'The variant is Ours. '
}

test_status_tells_the_shots_that_each_seat_has_left() {
    printf '%s\n' 'A1 miss' status | seabattle play --fleet paper --vs paper \
        --set 'shots={a: 35, b: 20}' >stdout
    matches stdout '^Player A has .*; 34 shots left\.$'
    matches stdout '^Player B has .*; 20 shots left\.$'
}

test_a_hint_says_when_there_is_no_estimate() {
    seabattle play --set grid=26 --set 'fleet={A: 6, B: 6, C: 6, D: 6, E: 6, F: 6}' \
        --set bent=true --set touching=any --fleet paper --vs paper --save game.yaml <<<hint >stdout
    matches stdout '^There is no estimate of the chances here\.$'
    has game.yaml 'b places hidden'
    lacks game.yaml hint
    lacks stdout Likeliest
}

test_a_program_is_given_again_for_the_last_game_of_a_file() {
    local program='exec:/usr/bin/python3 mine.py'
    seabattle bot new mine.py >/dev/null
    seabattle match russian hunter random --games 1 --seed 1 --save both.yaml >/dev/null
    seabattle play --vs "$program" --fleet auto --seed 1 --save game.yaml <<<A1 >/dev/null
    cat game.yaml >>both.yaml
    expect 0 seabattle play --resume both.yaml --vs "$program" <<<J10
    has stdout 'You fire at J10'
}

run_tests
