#!/usr/bin/env bash
# The menu, and the replay viewer.
source "$(dirname "$0")/../support/lib.sh"
source "$ROOT/tests/support/tmux.sh"

readonly WIN='D3-D4 B4|A3|D1|A4|C1' SAVES=data/seabattle

menu() {
    launch 80x24 seabattle
    see 'S E A B A T T L E' 'Russian fleet' 'density'
}

# keep NAME LINES OPTION...: plays a game in plain mode, and puts it among the saved ones.
keep() {
    typing "${@:2}"
    mkdir -p $SAVES
    mv game.yaml "$SAVES/$1.yaml"
}

test_a_game_that_is_never_begun_leaves_no_file() {
    menu
    press Enter
    see 'Place a ship of length 4'
    press q q
    see 'Your record'
    press q
    ends_with 0
    lacks stdout resume
    [[ ! -e $SAVES ]]
}

test_choosing_a_variant_its_options_and_an_opponent() {
    menu
    press Down Enter
    click 'hasbro'
    see 'ships touch'
    click Options
    see Columns
    press Left Left Left Left Left Left Left Left Down Left Left Left Left Left
    see 'cannot fit'
    press Up Right Right Right Right Down Down Enter C-u
    enter '3, x'
    see "from 1 to 26, not 'x'" '3, x_'
    press C-u
    enter '2 3'
    see '3, 2'
    press Down Down Right Right Right Right Right Down Enter Down Right Down Left End Enter
    see '6×5, 2 ships, ships touch, salvo, shoot again, mines'
    press Down Right
    see hunter 'parity grid'
    press Down Enter Home Enter s Enter
    see 'hunter fires a volley'
    press C-c
    ends_with 130
    has stdout "--resume $PWD/$SAVES/"
    cat $SAVES/*.yaml >game.yaml
    local part
    for part in 'grid: 6x5' 'fleet: [3, 2]' 'touching: any' 'salvo: 2' 'shoot_again: true' \
        'count: 1' 'effect: backfire' 'a fires' 'name: Player' 'name: hunter'; do
        has game.yaml "$part"
    done
}

# set_option LABEL TEXT
set_option() {
    click "$1"
    see 'Ctrl-U'
    press C-u
    enter "$2"
}

test_house_rules_are_options_and_a_bad_one_is_explained() {
    menu
    click Options
    set_option Fleet 'Flagship 4, Tender xx/х., 2 2'
    see 'Flagship 4, Tender XX/X., 2, 2'
    set_option Fleet 'Twin 2, twin 3'
    see "two ships are named 'twin'"
    press Escape
    set_option Islands 'c3 e5-e6, j10 foo'
    see '"foo" is not a cell'
    press BSpace BSpace BSpace Enter
    see 'C3, E5, E6, J10'
    press Home Left
    see 'he island J10 is off the 9x10 grid'
    press Right
    set_option 'Column letters' 'РЕСПУБЛИКК'
    see 'comes twice'
    press BSpace Enter
    see 'the grid is wide, 10, and not 9'
    set_option 'Column letters' 'республика'
    see 'С3, У5, У6, А10'
    click Salvo
    click 'Answers tell'
    press Right Right
    see 'cannot go with'
    press End Enter
    see 'cannot go with'
    click 'Answers tell'
    click 'Equal turns'
    press End Enter
    see '10×10, 4 ships, salvo, bent ships, islands'
    press Home Enter '*' Enter
    see 'your turn' 'Р  Е  С  П' '▲'
    cat $SAVES/*.yaml >game.yaml
    local part
    for part in 'name: Tender' 'equal_turns: true' 'salvo: ships' РЕСПУБЛИКА J10; do
        has game.yaml "$part"
    done
}

test_a_fault_in_the_options_is_told_in_the_screens_language() {
    launch 80x24 seabattle --lang nb
    see 'S E A B A T T L E'
    press Down Down Enter Left Left Left Left Left Left Left
    see '3x10'
    see_no 'cannot'
}

test_a_handicap_stays_with_its_player_and_limited_shots_are_counted() {
    menu
    click Handicap
    see 'You: Salvo' 'Opponent: Shots in all'
    press Right Right Right Right Right
    set_option 'Opponent: Shots in all' 677
    see 'number from 1 to 676'
    press C-u
    enter 35
    press End Enter
    see 'Salvo 2 / no, Shots in all no limit / 35'
    click 'First shot'
    see_match 'First shot +← Opponent'
    press q
    ends_with 0
    launch 80x24 seabattle
    see 'Salvo 2 / no, Shots in all no limit / 35'
    press Enter '*' Enter
    see 'Marked: 0 of 2.' '34 shots left'
    cat $SAVES/*.yaml >game.yaml
    has game.yaml 'salvo: {a: false, b: 2}'
    has game.yaml 'shots: {a: 35, b: false}'
}

test_the_menu_remembers_its_choices() {
    tiny_game
    menu
    click Variant
    click 'From a file'
    click tiny.yaml
    click Options
    press Right
    set_option Fleet 'Tug 2, XX/X.'
    set_option Islands d4
    press Escape
    click Opponent
    click 'A second person'
    click Names
    enter ' Kari: #1 ' Оля
    click 'First shot'
    click 'Your fleet'
    see 'on paper'
    press Home q
    ends_with 0
    launch 80x24 seabattle
    see Tiny '5×4, 2 ships, bent ships, islands' 'A second person' 'Kari: #1, Оля' 'on paper'
    see_match 'First shot +Оля'
    press Enter
    see 'Оля – Kari: #1' 'Place a ship of 3 cells'
    rm tiny.yaml
    launch 80x24 seabattle
    see 'last time cannot be loaded' 'Russian fleet' 'Kari: #1, Оля'
}

test_the_first_shipped_opponent_comes_after_a_file() {
    tiny_game
    menu
    click Opponent
    click 'From a file'
    click steady.lua
    see_match 'Opponent +← steady.lua'
    press Right
    see_match 'Opponent +← admiral'
}

test_a_variant_and_an_opponent_from_files() {
    mkdir 'm[i]ne*'
    (cd 'm[i]ne*' && tiny_game)
    echo 'grdi: 4' >bad.yaml
    echo 'return {}' >bad.lua
    menu
    click Variant
    click 'From a file'
    click bad.yaml
    see 'bad.yaml:1:' "grid"
    click 'From a file'
    click 'm[i]ne*/'
    click ../
    click 'm[i]ne*/'
    click tiny.yaml
    see '4×4, 2 ships'
    click Opponent
    click 'From a file'
    click bad.lua
    see 'bad.lua' 'fire'
    click 'From a file'
    click 'Type a path'
    enter nowhere.lua
    see 'No such file'
    press Enter
    enter 'm[i]ne*/steady.lua'
    see 'First shot' 'steady.lua'
    press Home Enter s Enter
    enter c1
    see 'C1: sunk' 'steady fires at A1'
}

test_a_script_remembers_a_game_for_the_rematch() {
    tiny_game
    cat >keeper.lua <<'LUA'
return { api = 2, fire = function(view) return view.targets[1] end,
  finish = function(view) return assert(not view.memory, "full") and "once" end }
LUA
    menu
    click Opponent
    click 'From a file'
    click keeper.lua
    click Play
    see 'remembers your games'
    press s Enter q r y
    see 'keeper wins.'
    press r s Enter q r y
    see 'will not remember this game' 'keeper.lua:2: full'
    same "$(cat $SAVES/*.yaml | grep -c 'memory: "once"')" 1
}

test_continuing_a_saved_game() {
    keep won "$WIN"
    keep open 'D3-D4 B4|A3'
    printf '  - a fires A' >>$SAVES/open.yaml
    echo nonsense >$SAVES/broken.yaml
    menu
    click Continue
    see 'steady' '2 shots, Tiny' 'cannot be read: 1'
    lacks stdout won
    press Enter
    see 'cut off' 'A3: hit'
    enter a4 c1
    see 'You win.'
    expect 0 seabattle verify $SAVES/open.yaml
}

test_the_record_is_counted_from_the_saved_games() {
    menu
    click 'Your record'
    see 'not yet finished a game'
    press Enter
    keep won "$WIN"
    keep second "$WIN" --second
    keep lost 'D3-D4 B4|resign'
    keep open 'D3-D4 B4|A3'
    keep other 'D3-D4 B4|resign' --vs random
    keep hinted "${WIN/A3/hint|A3}" --seed 2
    keep people 'D3-D4 B4|resign' --vs human
    cat $SAVES/{won,lost}.yaml >$SAVES/copies.yaml
    click 'Your record'
    see_match 'steady .* 67% +won 2, lost 1 \(\+1\)$'
    see 'of 5 games' 'Shots gained, game by game'
    see_match 'Aiming +last ~?[-+]?[0-9]\.[0-9], mean '
    same "$(wc -l <$SAVES/.reviews)" 3
    see_match ' 4 +· 100 · 100$'
    see_match 'random .* 0% +won 0, lost 1$'
    see_match 'Player B – Player A .* 0% +won 0, lost 1$'
    see_times 'won ' 4
    press q
    sed -i -E 's/^([0-9a-f]{64} method [0-9]+) .*/\1 0 0 7000 0 7000/' $SAVES/.reviews
    click 'Your record'
    see 'last +7.0, mean +7.0'
}

test_watching_from_the_menu() {
    keep won "$WIN"
    typing 'D3-D4 B4|resign'
    cat $SAVES/won.yaml game.yaml >both.yaml
    menu
    click 'Watch a replay'
    click 'won, Tiny'
    see '2/9'
    press q
    click 'From a file'
    click both.yaml
    see 'game 1 of 2'
    press '>' End
    see '3/3' 'Player resigns.'
}

run_tests
