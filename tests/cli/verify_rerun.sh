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
    has stdout '; rerun: the same for the one script'
    expect 0 seabattle verify game.yaml --rerun --json
    same "$(jq -c '[.rerun, .rerun_event, .rerun_line, .rerun_note, .rerun_seats]' stdout)" \
        '["same",null,null,null,["b"]]'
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

# forfeit_instead CAUSE: the last move in game.yaml, a script's, becomes that forfeit.
forfeit_instead() {
    sed -E '/^(result|digest):/d' game.yaml | sed -E "\$s/^(  - [ab]) .*/\\1 forfeits $1/" >forged.yaml
    sed -nE '$s/^  - a .*/result: b wins/p; $s/^  - b .*/result: a wins/p' forged.yaml >ending
    cat ending >>forged.yaml
}

test_a_forfeit_in_place_of_the_winning_shot_differs() {
    expect 0 seabattle match russian density hunter --games 2 --seed 1 --save match.yaml
    awk '/^---/ { n++ } n == 1' match.yaml >game.yaml
    local cause
    for cause in budget memory time absent error illegal; do
        forfeit_instead "$cause"
        expect 0 seabattle verify forged.yaml --json
        same "$(jq -r .ending stdout)" "$cause"
        expect 1 seabattle verify forged.yaml --rerun --json
        same "$(outcomes)" 'finished differs'
    done
}

test_a_forfeit_is_accepted_only_for_a_move_near_the_budget() {
    # The first move is the costly one.
    printf '%s\n' 'local rounds = 950000' 'return {fire = function(view)' \
        'for _ = 1, rounds do end rounds = 0 return view.targets[1] end}' >busy.lua
    local shots status wanted
    for shots in 'A1:0:forfeit_accepted' 'A1\nJ10:1:differs'; do
        IFS=: read -r shots status wanted <<<"$shots"
        printf '%b\n' "$shots" | expect 0 seabattle play classic --vs busy.lua --fleet auto --seed 1 \
            --instructions 1000000 --save game.yaml --force
        forfeit_instead budget
        expect "$status" seabattle verify forged.yaml --rerun --json
        same "$(outcomes)" "finished $wanted"
    done
}

# Released versions saved such a forfeit under the first budget, and none under the second.
test_a_small_budget_may_end_one_count_sooner() {
    local trial budget status wanted
    for trial in 2000:0:forfeit_accepted 2600:1:differs; do
        IFS=: read -r budget status wanted <<<"$trial"
        expect 0 seabattle match classic-salvo random random --games 1 --seed 1 \
            --instructions "$budget" --save match.yaml --force
        sed '/ fires /q' match.yaml >game.yaml
        forfeit_instead budget
        expect "$status" seabattle verify forged.yaml --rerun --json
        same "$(outcomes)" "finished $wanted"
    done
}

test_a_move_is_accepted_only_a_little_past_the_budget() {
    printf '%s\n' 'local rounds, text = 950000, ("x"):rep(1000):rep(950)' 'return {fire = function(view)' \
        'for _ = 1, rounds do end rounds = #text * 0 return view.targets[1] end}' >busy.lua
    printf 'A1\nJ10\n' | expect 0 seabattle play classic --vs busy.lua --fleet auto --seed 1 --save game.yaml
    local budget
    for budget in instructions memory; do
        sed "s/$budget: [0-9]*/$budget: 900000/" game.yaml >near.yaml
        expect 0 seabattle verify near.yaml --rerun --json
        same "$(outcomes)" 'unfinished same'
        has stdout 'up to a tenth more than its budget'
        sed "s/$budget: [0-9]*/$budget: 850000/" game.yaml >far.yaml
        expect 1 seabattle verify far.yaml --rerun --json
        same "$(outcomes)" 'unfinished differs'
        has stdout 'the budget of 850000 '
    done
}

test_a_resumed_game_has_no_margin_for_new_moves() {
    echo 'return {fire = function(view) for _ = 1, 950000 do end return view.targets[1] end}' >busy.lua
    echo A1 | expect 0 seabattle play classic --vs busy.lua --fleet auto --seed 1 --save game.yaml
    sed -i 's/instructions: [0-9]*/instructions: 900000/' game.yaml
    echo B1 | expect 0 seabattle play --resume game.yaml
    same "$(grep -o 'b f.*' game.yaml | cut -c -10 | paste -sd ,)" 'b fires A1,b forfeits'
    expect 0 seabattle verify game.yaml --rerun
    has stdout 'only 900000 instructions'
}

test_a_forfeit_is_accepted_for_memory_that_is_held_and_not_for_garbage() {
    local trial held status wanted cause
    for trial in 3700:0:forfeit_accepted 2500:1:differs; do
        IFS=: read -r held status wanted <<<"$trial"
        printf '%s\n' "local kept = {} for i = 1, $held do kept[i] = ('x'):rep(1000) end" \
            'return {fire = function(view) for _ = 1, #kept do local _ = ("y"):rep(1000) end' \
            'return view.targets[1] end}' >holder.lua
        echo A1 | expect 0 seabattle play classic --vs holder.lua --fleet auto --seed 1 \
            --memory 4000000 --save game.yaml --force
        for cause in memory budget; do
            forfeit_instead "$cause"
            expect "$status" seabattle verify forged.yaml --rerun --json
            same "$(outcomes)" "finished $wanted"
            ((status)) || has stdout 'only 4000000 bytes'
        done
    done
}

# Saved forfeits came from these counts, which are those of the release that fixed api 2.
test_work_costs_what_it_did_within_half_the_margin() {
    local variant released call
    while read -r variant released call; do
        printf '%s\n' 'local turn, kept = 0' \
            'return {api = 2, fire = function(v) turn, kept = turn + 1, kept or sea.copy(v)' \
            "for _ = 1, turn == 18 and 1000 or 0 do _ = $call end return v.targets[#v.targets // 3 + 1] end}" >priced.lua
        expect 0 seabattle bot check priced.lua "$variant" --games 1 --seed 1 --json </dev/null
        jq -e ".variants[0].instructions / $released | 0.95 < . and . < 1.05" stdout >/dev/null ||
            fail "$call on $variant cost $released"
    done <<'END'
russian 2102209 sea.placements(v, 3)
hasbro-official 1441254 sea.placements(v, 1)
russian 514209 sea.placements(v, 30)
russian 3314209 sea.density(v)
russian-bent 12064919 sea.density(v)
russian-blind 4237169 sea.density(kept)
russian-mines 2030155 sea.places(v)
salvo-totals 3561343 sea.places(v)
russian 189209 sea.map()
russian 911209 sea.map{A1 = 1}
russian 452209 sea.heat{A1 = 1}
russian 129209 {pairs{a = 1, b = 2, c = 3}}
russian 84877751 (function() for k = 1, 999 do _ = {"k" .. k} end end)()
END
}

test_places_take_the_memory_that_they_did() {
    printf '%s\n' 'local kept = {} return {api = 2, fire = function(view)' \
        'for i = #kept + 1, 500 do kept[i] = sea.places(view) end return view.targets[1] end}' >keeper.lua
    expect 0 seabattle bot check keeper.lua russian --games 1 --seed 1 --memory 1500K
    expect 1 seabattle bot check keeper.lua russian --games 1 --seed 1 --memory 1350K --save faults
}

test_a_forfeit_under_a_lowered_budget_names_that_budget() {
    save game.yaml
    head -n -2 game.yaml | sed 's/instructions: [0-9]*/instructions: 2/' >lowered.yaml
    sed '/ fires /d; /b places/d' lowered.yaml >forged.yaml
    printf '%s\n' '  - b forfeits budget' 'result: a wins' >>forged.yaml
    expect 0 seabattle verify forged.yaml --rerun
    has stdout 'the file gives it only 2 instructions'
}

test_a_fleet_that_was_drawn_for_a_script_is_drawn_again_in_every_format() {
    echo 'return {fire = function(view) return view.targets[1] end}' >mine.lua
    expect 0 seabattle play --set 'fleet=[1]' --vs mine.lua --fleet A1 --seed 1 --save game.yaml
    local format
    for format in 1 2 3; do
        sed -E "s/^seabattle: .*/seabattle: $format/; s/^( *api): .*/\\1: 1/" game.yaml >old.yaml
        expect 0 seabattle verify old.yaml --rerun
        sed -i 's/b places .*/b places J10/' old.yaml
        expect 1 seabattle verify old.yaml --rerun --json
        same "$(jq -c '[.status, .rerun, .rerun_event]' stdout)" '["unfinished","differs",2]'
    done
}

test_a_scripts_sealed_fleet_is_accepted_only_as_format_2_drew_it() {
    echo 'return {fire = function(view) return view.targets[1] end}' >mine.lua
    expect 0 seabattle play --set 'fleet=[1]' --vs mine.lua --fleet A1 --seed 1 --save game.yaml
    local salt seal
    salt=$(printf '0%.0s' {1..64})
    seal=$(printf 'seabattle seal b %s J10' "$salt" | b2sum -l 256 | cut -c -64)
    sed -i "s/b places .*/b places sealed $seal/" game.yaml
    printf '%s\n' '  - a resigns' "  - b shows J10 salt $salt" 'result: b wins' >>game.yaml
    expect 1 seabattle verify game.yaml --rerun --json
    same "$(outcomes)" 'finished differs'
    sed -i 's/^seabattle: .*/seabattle: 2/' game.yaml
    expect 0 seabattle verify game.yaml --rerun --json
    same "$(outcomes)" 'finished fleet_accepted'
    has stdout 'is not confirmed'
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

test_a_source_named_by_bot_outlasts_any_number_of_embedded_ones() {
    save with.yaml
    save without.yaml --no-source
    /usr/bin/python3 - >games.yaml <<'END'
import hashlib
game, source = open("with.yaml").read(), open("mine.lua").read()
digest = lambda text: hashlib.blake2b(text.encode(), digest_size=32).hexdigest()
for number in range(1030):
    other = f"{source.strip()} -- {number}\n"
    print(game[:game.index("events:")].replace(source, other).replace(digest(source), digest(other)) + "events:")
END
    cat with.yaml games.yaml without.yaml >all.yaml
    expect 1 seabattle verify all.yaml --rerun
    has stdout 'is missing'
    expect 0 seabattle verify all.yaml --rerun --bot mine.lua
    has stdout 'rerun: 1032 the same'
}

test_a_file_cannot_raise_the_budget() {
    save game.yaml --memory 1G
    expect 1 seabattle verify game.yaml --rerun --json
    same "$(outcomes)" 'unfinished impossible'
    expect 0 seabattle verify game.yaml --rerun --memory 1G
}

test_the_watchdog_confirms_nothing_and_leaves_the_next_game_alone() {
    # ThreadSanitizer holds a signal back until the next call of the C library.
    [[ ${SEABATTLE_SANITIZE:-} != thread ]] || return 0
    printf '%s\n' 'return {fire = function() local t = {} setmetatable(t, {__call = t})' \
        'table.unpack({}, 1, 900000) t() end}' >stuck.lua
    save game.yaml --no-source
    sed "s/$(b2sum -l 256 <mine.lua | cut -c -64)/$(b2sum -l 256 <stuck.lua | cut -c -64)/" game.yaml >stuck.yaml
    {
        cat stuck.yaml
        sed '/b fires/,$d' stuck.yaml && printf '%s\n' '  - b forfeits time' 'result: a wins'
        cat game.yaml
        sed 's/b fires A1/b fires B1/;t;s/b fires B1/b fires A1/' game.yaml
    } >games.yaml
    expect 1 capped 1000 600 seabattle verify games.yaml --rerun --bot stuck.lua --bot mine.lua --json
    same "$(outcomes)" 'unfinished impossible,finished forfeit_accepted,unfinished same,unfinished differs'
    same "$(grep -c 'stopped for taking too long' stdout)" 2
    has stdout 'the forfeit is not confirmed'
}

test_a_programs_seat_is_left_out_and_named() {
    save game.yaml
    sed -i 's/^  a: .*/  a: {name: snake, program: true}/' game.yaml
    expect 0 seabattle verify game.yaml --rerun
    has stdout "; rerun: the same for the one script; programs left out: 'snake'"
    expect 0 seabattle verify game.yaml --rerun --json
    same "$(jq -c '[.passes, .players, .rerun_seats, .rerun_left_out]' stdout)" \
        '[true,{"a":{"name":"snake","kind":"program"},"b":{"name":"mine","kind":"script"}},["b"],["a"]]'
    sed 's/b fires A1/b fires B1/;t;s/b fires B1/b fires A1/' game.yaml | expect 1 seabattle verify - --rerun --json
    same "$(jq -c '[.passes, .rerun]' stdout)" '[false,"differs"]'
    # No file can give a command.
    sed 's/program: true/program: "exec:true"/' game.yaml | expect 1 seabattle verify - --rerun
    has stdout 'program must be true'
    sed 's/program: true/program: true, api: 3/' game.yaml | expect 1 seabattle verify -
    has stdout 'a program has only a name and a memory'
    sed 's/^seabattle: 3/seabattle: 2/' game.yaml | expect 1 seabattle verify -
    has stdout "format 2 has no 'program'"
}

test_a_forfeits_report_is_saved_without_this_machines_paths() {
    mkdir private
    printf '%s\n' 'return function() error("no idea\n---\nseabattle: 3") end' >private/aim.lua
    printf '%s\n' 'local aim = require "aim"' 'return {fire = function() aim() end}' >private/mine.lua
    echo A1 | expect 0 seabattle play classic --vs "$PWD/private/mine.lua" --fleet auto --save game.yaml
    sed -n '/^report:/,$p' game.yaml >report
    has report 'aim.lua:1: no idea'
    has report 'mine:2'
    lacks game.yaml private
    cp game.yaml before.yaml
    expect 0 seabattle play --resume game.yaml
    cmp before.yaml game.yaml
    expect 0 seabattle verify game.yaml --rerun --json
    same "$(outcomes)" 'finished same'
}

test_games_that_have_nothing_to_rerun() {
    printf 'seabattle: 1\nvariant: {}\nplayers: {a: A, b: B}\nevents: [%s resigns]\n' a b >two.yaml
    expect 1 seabattle verify two.yaml --rerun --json
    same "$(outcomes)" 'finished no_scripts,invalid null'
}

run_tests
