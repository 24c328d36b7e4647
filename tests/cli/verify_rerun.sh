#!/usr/bin/env bash
# `verify --rerun`.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

# save FILE OPTION...: a game against mine.lua, in which the person fires twice.
save() {
    echo 'return {fire = function(view) return view.targets[1] end}' >mine.lua
    printf 'A1\nJ10\n' |
        seabattle play classic --vs mine.lua --fleet auto --seed 1 --plain --save "$@" >/dev/null
}

outcomes() {
    jq -r '"\(.status) \(.rerun)"' stdout | paste -sd ,
}

test_the_same_again() {
    save game.yaml
    expect 0 seabattle verify game.yaml --rerun
    has stdout '; rerun: the same'
    expect 0 seabattle verify game.yaml --rerun --json
    same "$(jq -c '[.rerun, .rerun_event, .rerun_line, .rerun_note]' stdout)" '["same",null,null,null]'
}

test_a_legal_game_that_the_script_did_not_play() {
    save game.yaml
    sed -i 's/b fires A1/b fires B1/;t;s/b fires B1/b fires A1/' game.yaml
    local line
    line=$(grep -n 'b fires B1' game.yaml | cut -d : -f 1)
    expect 0 seabattle verify game.yaml
    expect 1 seabattle verify game.yaml --rerun
    has stdout "game.yaml:$line: game 1: rerun: "
    expect 1 seabattle verify game.yaml --rerun --json
    same "$(jq -c '[.status, .line, .rerun, .rerun_event, .rerun_line]' stdout)" \
        "[\"unfinished\",null,\"differs\",4,$line]"
}

test_a_source_is_found_in_an_earlier_game_or_through_bot() {
    save with.yaml
    save without.yaml --no-source
    expect 0 seabattle verify without.yaml
    expect 1 seabattle verify without.yaml --rerun --json
    same "$(outcomes)" 'unfinished missing_source'
    expect 0 seabattle verify without.yaml --rerun --bot mine.lua
    cat with.yaml without.yaml | expect 0 seabattle verify - --rerun
    has stdout '2 games: 2 unfinished; rerun: 2 the same'
    expect 2 seabattle verify without.yaml --bot mine.lua
    has stderr 'need --rerun'
}

test_a_file_cannot_raise_the_budget() {
    save game.yaml --memory 1G
    expect 1 seabattle verify game.yaml --rerun --json
    same "$(outcomes)" 'unfinished impossible'
    expect 0 seabattle verify game.yaml --rerun --memory 1G
}

test_a_script_that_the_watchdog_stops_does_not_differ() {
    # ThreadSanitizer holds a signal back until the next call of the C library.
    [[ ${SEABATTLE_SANITIZE:-} != thread ]] || return 0
    printf '%s\n' 'return {fire = function() local t = {} setmetatable(t, {__call = t})' \
        'table.unpack({}, 1, 900000) t() end}' >stuck.lua
    save game.yaml --no-source
    sed -i "s/$(b2sum -l 256 <mine.lua | cut -c -64)/$(b2sum -l 256 <stuck.lua | cut -c -64)/" game.yaml
    expect 1 capped 1000 600 seabattle verify game.yaml --rerun --bot stuck.lua --json
    same "$(outcomes)" 'unfinished impossible'
    has stdout 'stopped for taking too long'
}

test_games_that_have_nothing_to_rerun() {
    printf 'seabattle: 1\nvariant: {}\nplayers: {a: A, b: B}\nevents: [%s resigns]\n' a b >two.yaml
    expect 1 seabattle verify two.yaml --rerun --json
    same "$(outcomes)" 'finished no_scripts,invalid null'
}

run_tests
