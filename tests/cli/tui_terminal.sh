#!/usr/bin/env bash
# The full screen in terminals of every size and kind, and how it gives them back.
source "$(dirname "$0")/../support/lib.sh"
source "$ROOT/tests/support/tmux.sh"

readonly ONE_SHOT='a places D3-D4 B4|a fires A3 hit'

fire_once() {
    see 'your turn'
    enter a3
    see 'steady fires' 'your turn'
    same "$(ask_terminal '#{alternate_on} #{mouse_any_flag} #{cursor_flag}')" '1 1 0'
}

test_leaving_says_how_to_go_on() {
    play --save "it's mine.yaml"
    fire_once
    press q q
    ends_with 0
    has stdout "seabattle play --resume 'it'\\''s mine.yaml'"
    launch 80x24 seabattle play --resume "it's mine.yaml"
    see 'You fire at A3: hit.' 'your turn'
}

test_signals_restore_the_terminal_and_lose_nothing() {
    local signal
    ulimit -c 0
    for signal in INT TERM HUP QUIT; do
        play
        fire_once
        if [[ $signal == INT ]]; then press C-c; else kill -s $signal "$(cat pid)"; fi
        ends_with $((128 + $(kill -l $signal)))
        has stdout 'seabattle play --resume game.yaml'
        same "$(moves a)" "$ONE_SHOT"
    done
}

test_a_crash_restores_the_terminal() {
    ulimit -c 0
    play
    fire_once
    kill -s ABRT "$(cat pid)"
    ends_with 134
}

test_suspending_and_coming_back() {
    tiny_game
    open_terminal 80x24 dash -i
    enter 'stty -g >modes.before' \
        "seabattle play tiny.yaml --vs steady.lua --fleet 'D3-D4 B4' --save game.yaml"
    fire_once
    press C-z
    see Stopped
    eventually is_restored
    enter 'stty -g >modes.new; mv modes.new modes.after'
    eventually test -e modes.after
    same "$(cat modes.after)" "$(cat modes.before)"
    resize 100x30
    enter fg
    see 'You fire at A3: hit.' 'Enter fire'
    same "$(ask_terminal '#{alternate_on} #{mouse_any_flag} #{cursor_flag}')" '1 1 0'
    eventually shows_keys_on_line 30
    press Down Enter
    see 'A4: sunk'
}

test_a_closed_terminal_ends_the_game() {
    local hangups
    export ASAN_OPTIONS=detect_leaks=0 # see close_terminal
    tiny_game
    for hangups in --default-signal=HUP --ignore-signal=HUP; do
        launch 80x24 env "$hangups" seabattle play tiny.yaml --vs steady.lua --fleet 'D3-D4 B4' \
            --save game.yaml --force
        fire_once
        terminal new-session -d cat \; kill-session -t "w$WINDOW"
        eventually is_gone "$(cat pid)"
        same "$(moves a)" "$ONE_SHOT"
        expect 0 seabattle verify game.yaml
    done
}

test_a_terminal_that_cannot_move_its_cursor_gets_plain_mode() {
    local name
    for name in dumb no-such-terminal; do
        launch 80x24 env TERM=$name seabattle play --fleet auto
        see 'your turn'
        same "$(ask_terminal '#{alternate_on}')" 0
    done
}

test_the_menu_says_what_is_wrong_with_the_terminal() {
    local case
    for case in 'dumb|cannot move its cursor' 'no-such|terminfo does not know TERM=no-such' \
        '|needs TERM'; do
        launch 120x50 env TERM="${case%|*}" seabattle
        ends_with 2
        has stdout "${case#*|}"
    done
}

test_resizing_and_too_small_windows() {
    local size
    launch 80x24 env LINES=24 COLUMNS=80 seabattle play --vs random --seed 1 --fleet auto --save game.yaml
    see 'your turn'
    see_match '^ +10 .* 10 '
    resize 49x16
    see 'too small' '49x16'
    enter a1
    resize 1x1
    resize 80x15
    see '80x15'
    for size in 50x16 200x60 61x19; do
        resize $size
        see 'your turn' 'Your fleet' 'random' '[·]' 'q leave'
        eventually shows_keys_on_line "${size#*x}"
    done
    lacks game.yaml fires
    enter j10
    see 'You fire at J10'
    resize 20x10
    see 'The window is too'
    press q
    ends_with 0
}

shows_keys_on_line() { look && sed -n "$1p" stdout | grep -q leave; }

# Leaves every state of a cell on the screen.
show_every_state() {
    cat >game.yaml <<'YAML'
seabattle: 1
variant: {grid: 6x6, fleet: [3, 2, 1], salvo: 2, mines: 2}
players: {a: {name: North}, b: {name: South}}
events:
  - a places A1-C1 A3-B3 F6 mines F1 D5
  - b places A1-C1 A3-B3 F6 mines F1 D5
  - a fires A1 hit, F1 mine
  - a reveals A3
  - b fires F6 sunk, A6 miss
YAML
    launch 80x24 env "$@" seabattle play --resume game.yaml
    see 'North presses Space'
    press Space
    write 'd3 '
    see 'Marked: 1 of 2.' 'q leave'
}

# The distinct glyphs in the middles of the cells.
count_glyphs() {
    sed -nE 's/^ +[1-6] (.{18}) +[1-6] (.{17}).*/\1\2 /p' stdout | sed -E 's/.(.)./\1\n/g' |
        grep . | sort -u | wc -l
}

test_every_state_has_a_glyph_without_colour() {
    show_every_state NO_COLOR=1
    same "$(count_glyphs)" 10
    look -e
    if grep -qE $'\e''\[([0-9]+;)*[34][0-8]' stdout; then fail 'a colour under NO_COLOR'; fi
    show_every_state NO_COLOR=
    same "$(count_glyphs)" 10
    look -e
    has stdout $'\e[48;5;'
}

test_other_locales_and_old_terminals_get_ascii() {
    local name
    for name in screen-256color screen vt100; do
        show_every_state LC_ALL=C TERM=$name
        same "$(count_glyphs)" 10
        if LC_ALL=C grep -q '[^ -~]' stdout; then fail "not ASCII under $name"; fi
    done
}

# Every text is whole: nothing is cut off with an ellipsis, and all ten rows are there.
fits() {
    see "$@"
    see_match '^ +10 '
    see_no '…'
}

test_russian_at_80x24() {
    launch 80x24 seabattle play morskoj-boj --lang ru --vs random --seed 1 --save game.yaml
    fits 'А  Б  В  Г  Д  Е  Ж  З  И  К' 'палубный корабль.' '* наугад' 'Esc выйти'
    enter к1-к4
    press '*' Enter
    fits 'Ваш флот' 'Esc выйти'
    enter B7
    see 'латин'
    enter k7
    see '«k7»'
    lacks game.yaml fires
    enter в7
    eventually grep -q 'a fires C7' game.yaml
    has game.yaml 'a places J1-J4'
    see 'В7' 'Enter огонь'
    press Escape к
    see 'д да, сдаться' 'н нет'
    press н
    see 'Enter огонь'
    lacks game.yaml resigns
    press Escape к д
    fits 'реванш' 'Везение'
    see_match 'Везение +[-+]?[0-9],[0-9]'
    press м
    fits 'Видно всё' 'выйти'
    press й й
    ends_with 0
}

test_norwegian_at_80x24() {
    launch 80x24 env LANG=nb_NO.UTF-8 seabattle
    see 'Russisk flåte' 'Fortsett et lagret parti' 'Esc avslutt'
    see_no '…'
    press Enter
    fits 'Plasser et skip' 'q gå ut'
    press s Enter
    enter a1
    see_match 'A1: (bom|treff|senket)'
    fits 'Din flåte' 'q gå ut'
    press q r
    see 'j ja'
    press j
    fits 'omkamp' 'Flaks'
}

test_no_name_breaks_the_layout() {
    local name reference
    for name in Plain "$(printf '海戦%.0s' {1..40})" "$(printf 'e\\u0301\\u0302%.0s' {1..50})" \
        '\u0301x\e[2J\e]0;x\a\u202Eabc\n\n\t%s%n' '👩\u200D👩\u200D👧\u2764\uFE0F'; do
        cat >game.yaml <<YAML
seabattle: 1
variant: {name: "$name", grid: 4x4, fleet: [2, 1]}
players: {a: {name: "$name"}, b: {name: "$name"}}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
YAML
        launch 80x24 seabattle play --resume game.yaml
        see 'show my fleet'
        grep -nE '^ +([1-4] |A  B)|■|show my' stdout | cut -c1-50 >layout
        same "$(cat layout)" "${reference:=$(cat layout)}"
    done
}

# rattle COUNT: seeded keys and mouse reports, as if a cat walked over the desk.
rattle() {
    local i typed='' keys=($'\r' $'\r' $'\r' $'\t' $'\177' ' ' $'\eOA' $'\eOB' $'\eOC' $'\eOD'
        $'\e[1~' $'\e[4~' $'\e[6~' '*' '*' / '=' - + '?' a b c h k o p r t u v 1 1 2 3 0 ',' ж 海)
    local buttons=(0 0 2 35 64 65)
    for ((i = 0; i < $1; i++)); do
        if ((RANDOM % 5 == 0)); then
            typed+=$'\e'"[<${buttons[RANDOM % 6]};$((RANDOM % 80));$((RANDOM % 14))M"
        else
            typed+=${keys[RANDOM % ${#keys[@]}]}
        fi
    done
    write "$typed"
}

stops_at_the_help_page() {
    press Enter '?'
    look && grep -q '^ Help' stdout
}

test_random_input_in_any_window_leaves_a_legal_game() {
    local rules size
    RANDOM=${SEABATTLE_RATTLE:-1}
    for rules in 'grid=1x1 fleet=1' 'grid=5x4 fleet=2,1 mines=1 shoot_again=on' \
        'grid=26x2 fleet=26 salvo=60' 'grid=3x26 fleet=9,2 mines=2 salvo=2' \
        'grid=5x5 fleet=4,1 bent=on islands=C3 salvo=3 totals=on tells=hits equal_turns=on'; do
        # shellcheck disable=SC2046,SC2086 # one --set for each word
        launch 80x24 seabattle play classic $(printf -- '--set %s ' $rules) --vs random --seed 1 \
            --save game.yaml --force
        see 'Place a ship'
        press '*' Enter
        for size in 50x16 140x45 80x24; do
            rattle 150
            resize $size
        done
        eventually stops_at_the_help_page
        press C-c
        ends_with 130
        expect 0 seabattle verify game.yaml
    done
}

test_random_input_on_paper_leaves_a_legal_game() {
    local options
    RANDOM=${SEABATTLE_RATTLE:-1}
    for options in '--vs random --set mines=1 --set mines.effect=backfire' \
        '--vs paper --set touching=any --set salvo=2 --set totals=on --set mines=1'; do
        # shellcheck disable=SC2086 # several words
        play --fleet paper $options
        see 'Tiny'
        rattle 500
        eventually stops_at_the_help_page
        press C-c
        ends_with 130
        expect 0 seabattle verify game.yaml
    done
}

test_plain_mode_leaves_no_fleet_in_the_scrollback() {
    tiny_game
    launch 80x8 seabattle play tiny.yaml --plain --vs human
    see 'or type random:'
    enter D3-D4 board B4
    see 'hide your fleet:'
    look -S -
    has stdout 'Ships laid: D3-D4'
    press Enter
    see_no 'hide your fleet:'
    see 'or type random:'
    look -S -
    lacks stdout D3
    lacks stdout @
}

run_tests
