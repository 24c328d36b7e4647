#!/usr/bin/env bash
# Games with a fleet on paper, in plain mode.
source "$(dirname "$0")/../support/lib.sh"
source "$ROOT/tests/support/plain.sh"

readonly SHEETS=(--vs paper --fleet paper) HIDDEN='a places hidden|b places hidden'

test_a_person_with_a_sheet_plays_admiral_to_the_end() {
    expect 0 timeout 300 /usr/bin/python3 "$ROOT/tests/cli/paper_sheet.py"
    expect 0 seabattle verify game.yaml --rerun --json
    matches stdout '"status": ?"finished"'
    matches stdout '"unshown": ?\[\]'
    has game.yaml 'a shows A1-A4'
}

test_someone_across_the_table() {
    typing 'A3|hit|D1|A4 sunk|D4|hint|C1|sunk|' --vs paper --fleet 'A1-B1 D4' --vs-name South
    same "$(moves a)" 'a places A1-B1 D4|a fires A3 hit|a fires A4 sunk|a hints|a fires C1 sunk'
    same "$(moves b)" 'b places hidden|b fires D1 miss|b fires D4 sunk'
    has stdout 'South answers at A3:'
    has stdout 'South fires at:'
    has stdout 'The fleet has not been shown.'
    has stdout 'You win.'
    has game.yaml 'result: a wins'
    expect 0 seabattle replay game.yaml
    has stdout 'South has a fleet on paper.'
    expect 0 seabattle play --resume game.yaml <<<$'A3-A4 D1\nA3-A4 C1'
    has stdout "That fleet does not agree with move"
    same "$(tail -n 3 game.yaml | head -n 2 | paste -sd '|')" '  - b shows A3-A4 C1|result: a wins'
    expect 0 seabattle verify game.yaml
}

test_an_impossible_answer_gets_its_reason_and_loses_nothing() {
    typing 'A1|sunk|A1|miss|C3|sunk|splash|hit hit|hit' "${SHEETS[@]}"
    has stdout 'That cannot be true. No ship of one is left.'
    has stdout '"splash" is not an answer. The answers are miss, hit, sunk.'
    has stdout 'Too many answers'
    same "$(moves)" "$HIDDEN|a fires A1 sunk|b fires A1 miss|a fires C3 hit"
}

test_a_ship_that_is_misnamed_gets_the_fleets_names() {
    typing 'A1|hit Crusier|hit Tug' "${SHEETS[@]}" --set 'fleet={Cruiser: 3, Tug: 2}' --set tells=hits
    has stdout "may follow: 3 (Cruiser), 2 (Tug)."
    same "$(moves)" "$HIDDEN|a fires A1 hit (Tug)"
}

test_an_answer_on_a_volleys_line_never_goes_to_another_cell() {
    typing 'A3 hit, A4 sunk (2), D4 miss|A1 miss B1 miss C1 hit' "${SHEETS[@]}" --set salvo=3
    same "$(moves)" "$HIDDEN|a fires A3 hit, A4 sunk, D4 miss|b fires A1 miss, B1 miss, C1 hit"
    typing 'A3 hit|D4 miss|hit miss' "${SHEETS[@]}" --set salvo=2
    has stdout 'The answers are asked for once the whole volley is called.'
    same "$(moves)" "$HIDDEN|a fires A3 hit, D4 miss"
    typing 'A3, D4 mine|D4|hit' "${SHEETS[@]}" --set salvo=2 --set totals=true --set mines=1
    same "$(moves)" "$HIDDEN|a fires A3, D4 mine = hit"
    typing 'A3, D4 = 2 miss|undo|2 x miss' "${SHEETS[@]}" --set salvo=2 --set totals=true
    same "$(moves)" "$HIDDEN|a fires A3, D4 = miss, miss"
}

test_undo_goes_back_a_volley_at_a_time_between_people() {
    typing 'A1 miss|B1 miss|C3 hit|D4|undo|undo|undo|hit|C2 miss' "${SHEETS[@]}"
    same "$(moves)" "$HIDDEN|a fires A1 miss|b fires B1 hit|a fires C2 miss"
    expect 0 seabattle play --resume game.yaml <<<$'resign\nundo\nundo\nundo\nundo\nundo'
    has stdout 'There is nothing to undo.'
    same "$(moves)" "$HIDDEN"
    lacks game.yaml result
}

test_undo_keeps_the_files_earlier_games_its_link_and_its_lock() {
    typing 'resign' --fleet auto
    mv game.yaml first.yaml
    typing 'A1 miss|B1 miss' "${SHEETS[@]}"
    cat first.yaml game.yaml >both.yaml
    chmod 600 both.yaml
    ln -s both.yaml link.yaml
    local line from to
    mkfifo in out
    seabattle play --resume link.yaml <in >out &
    exec {to}>in {from}<out
    echo undo >&"$to"
    while read -r -t 120 -u "$from" line && [[ $line != 'Taken back'* ]]; do :; done
    expect 2 seabattle play --resume both.yaml
    has stderr 'another program'
    exec {to}>&-
    cat <&"$from" >stdout
    wait $!
    cat first.yaml game.yaml | sed '$d' | cmp - link.yaml
    same "$(stat -c '%F %a' link.yaml both.yaml | paste -sd ' ')" 'symbolic link 777 regular file 600'
}

test_a_scripts_call_is_the_same_after_resuming() {
    typing 'A3' --fleet paper --vs random
    local asked
    asked=$(grep 'Your answer at' stdout)
    expect 0 seabattle play --resume game.yaml <<<miss
    has stdout "$asked"
    expect 0 seabattle verify game.yaml --rerun
    typing '' --fleet auto
    expect 2 seabattle play --resume game.yaml --fleet paper
}

test_answers_are_typed_in_the_screens_language() {
    local wanted="$HIDDEN|a fires B1 miss|b fires C3 hit|a fires D4 sunk"
    typing 'б-1|Мимо|в3 ранил|г4|убит, ' "${SHEETS[@]}" --lang ru
    same "$(moves)" "$wanted"
    has stdout '1-палубный корабль на Г4 идёт ко дну.'
    typing 'B1|bom|C3|treff|D4|SUNK' "${SHEETS[@]}" --lang nb
    same "$(moves)" "$wanted"
    typing 'а1 ранил крейсер|а1 мимо|г4 ранил крейсер' "${SHEETS[@]}" --lang ru --set tells=hits \
        --set 'fleet={Cruiser: 3}'
    has stdout 'Корабль «Крейсер» не может стоять сразу на А1 и на Г4.'
}

test_a_name_is_asked_for_only_when_several_ships_can_be_meant() {
    printf '%s\n' 'grid: 5x5' 'touching: any' 'tells: hits' 'shoot_again: true' \
        'fleet: [{name: Cruiser, size: 3}, {name: Patrol boat, size: 2}]' >tiny.yaml
    typing 'A1|hit|patrol BOAT|B1|sunk|A3|hit|B3|hit (Cruiser)' "${SHEETS[@]}"
    same "$(grep -c 'Which ship is it? Type one of these: Cruiser, Patrol boat.' stdout)" 1
    same "$(moves a | cut -d '|' -f 2-)" \
        'a fires A1 hit (Patrol boat)|a fires B1 sunk (Patrol boat)|a fires A3 hit (Cruiser)|a fires B3 hit (Cruiser)'
}

test_totals_ask_for_mines_then_backfires_then_the_rest() {
    typing 'A1 C3 D2 B4|B2|D2|hit|2 miss|hit' "${SHEETS[@]}" --set grid=6x6 --set salvo=4 \
        --set totals=true --set mines.count=1 --set mines.effect=backfire
    has stdout 'B2 is not in this volley.'
    same "$(grep -oE 'are mines\?|backfires\. What|lack [0-9]' stdout | uniq | paste -sd '|')" \
        'are mines?|backfires. What|lack 3|lack 1'
    same "$(moves a)" 'a places hidden|a fires A1, C3, D2 mine/hit, B4 = miss, miss, hit'
}

test_a_reveal_from_a_sheet_is_typed() {
    typing 'D4|random|B2' --fleet paper --set mines.count=1
    has stdout 'chance cannot choose'
    has game.yaml 'a reveals B2'
}

test_a_sealed_game_does_not_go_on_without_its_secret() {
    typing '' "${SHEETS[@]}"
    sed -i "s/b places hidden/b places sealed $(printf '%064d' 0)/" game.yaml
    expect 2 seabattle play --resume game.yaml
    has stderr 'a fleet is sealed'
    expect 0 seabattle replay game.yaml
    has stdout 'places and seals a fleet.'
}

test_a_salvo_on_paper_may_have_more_cells_than_are_open() {
    printf '%s\n' 'B1 sunk, A3 miss, B3 miss' 'A1 miss, B1 miss, C1 miss' 'A1 A2 C3' 'miss miss sunk' |
        expect 0 seabattle play russian --set grid=3x3 --set fleet=1,1 --set salvo=3 "${SHEETS[@]}" \
            --save game.yaml
    has game.yaml 'a fires A1 miss, A2 miss, C3 sunk'
}

test_a_handicap_and_limited_shots_on_paper() {
    typing 'A1 miss, B1 miss|D4 miss|C3 hit|B2 sunk||' --vs paper --fleet paper --name Kari \
        --vs-name Ola --set 'salvo={a: enemy_ships, b: false}' --set 'shots={a: 3, b: 2}'
    has stdout '(3 shots left) Kari fires shot 1 of 2 at:'
    has stdout '(1 shot left) Kari fires at:'
    has stdout 'The shots have run out. Ships sunk: Kari 0, Ola 1.'
    has game.yaml 'result: b wins'
}

run_tests
