#!/usr/bin/env bash
# shellcheck source=../support/contest.sh
source "$(dirname "$0")/../support/contest.sh"

SMALL=(classic --set grid=6x6 --set 'fleet=3,2')

# hider FILE BODY: an opponent whose `place` has that body.
hider() { echo "return {fire = print, place = function() $2 end}" >"$1"; }

test_list_describes_each_shipped_opponent() {
    expect 0 seabattle bot list
    local path
    for path in "$ROOT"/scripting/opponents/*.lua; do
        matches stdout "^$(basename "$path" .lua) +[A-Z]"
        has stdout "$(head -n 1 "$path" | cut -c 4-)"
    done
}

test_new_writes_an_opponent_that_passes_its_check() {
    expect 0 seabattle bot new "my bots/it's.lua"
    cmp "my bots/it's.lua" "$ROOT/scripting/template.lua"
    cmp 'my bots/types/seabattle.lua' "$ROOT/scripting/types/seabattle.lua"
    same "$(jq -r '."runtime.version"' 'my bots/.luarc.json')" 'Lua 5.4'
    expect 0 bash -c "$(grep 'bot check' stdout) --seed 1"
    has stdout Passed
    local path
    for path in "$ROOT"/variants/*.yaml; do
        matches stdout "^$(basename "$path" .yaml) .* ok$"
    done
}

test_new_overwrites_nothing() {
    mkdir types
    echo mine | tee mine.lua .luarc.json types/seabattle.lua >/dev/null
    expect 2 seabattle bot new mine.lua
    has stderr '--force'
    same "$(cat mine.lua)" mine
    expect 0 seabattle bot new mine.lua --force
    has mine.lua 'return'
    same "$(cat .luarc.json types/seabattle.lua)" $'mine\nmine'
    expect 2 seabattle bot new mine.lua/inner.lua
    expect 0 seabattle bot new hunter
    has stdout 'bot check ./hunter'
}

test_check_finds_a_fault_that_only_odd_rules_show() {
    script narrow.lua 'assert(view.rules.height > 1, "flat"); return view.targets[1]'
    expect 1 seabattle bot check narrow.lua --seed 1 --save faults --json
    holds '.passed == false and ([.faults[].variant] | unique) == ["one-cell", "one-row"]'
    holds '([.faults[].seat] | unique) == ["a", "b"]'
    holds 'all(.faults[]; .kind == "error" and (.report | startswith("narrow.lua:3: flat")))'
    local replay
    for replay in $(jq -r '.faults[].replay' stdout); do
        has "$replay" 'forfeits error'
        seabattle verify "$replay" --rerun >/dev/null
    done
    expect 2 seabattle bot check narrow.lua --seed 1 --save faults
    has stderr '--force'
    expect 0 seabattle bot check narrow.lua classic russian --set salvo=3 --games 3 --json
    holds '.passed and .games == 6 and .faults == []'
}

test_check_explains_each_kind_of_forfeit() {
    export TMPDIR=$PWD
    kind() {
        script bad.lua "$2"
        expect 1 seabattle bot check bad.lua --instructions 3M --memory 1M
        matches stdout "^classic .* $1$"
        has stdout "$3"
        has stdout 'Failed in 8 of 8 games; the rest were not played'
        has "$(awk '/^Replay: / { print $2; exit }' stdout)" "forfeits $1"
    }
    kind illegal 'return "A1"' A1
    kind illegal 'return "Z26"' Z26
    kind error 'local function inner() return view.nothing.x end; return (inner())' inner
    kind budget 'while true do end' 'bad.lua:3:'
    kind memory 'return ("x"):rep(2000000)' 'bad.lua:3:'
}

test_check_warns_of_a_script_near_its_budget() {
    script greedy.lua 'hoard = hoard or ("x"):rep(400000); return view.targets[1]'
    expect 0 seabattle bot check greedy.lua russian --memory 1200K --save near --json
    holds '.passed and .warnings[0].kind == "near_budget" and .variants[0].memory > 400000'
    seabattle verify "$(jq -r '.warnings[0].replay' stdout)" >/dev/null
}

test_check_warns_of_a_misspelt_callback() {
    echo 'return { fire = function(view) return view.targets[1] end, palce = print }' >typo.lua
    expect 0 seabattle bot check typo.lua russian
    has stdout 'never calls "palce"'
    expect 0 seabattle bot check typo.lua russian --json
    holds '.passed and [.warnings[] | .kind, .replay] == ["unused", null]'
}

test_check_fails_a_script_that_does_not_load() {
    printf 'return {\n  fire = = 1 }\n' >typo.lua
    expect 1 seabattle bot check typo.lua --json
    has stderr 'typo.lua:2:'
    holds '.passed == false and .faults[0].kind == "load"'
    echo 'return { fier = print }' >misspelt.lua
    expect 1 seabattle bot check misspelt.lua
    expect 2 seabattle bot check nowhere.lua
    expect 2 seabattle bot check .
    expect 2 seabattle bot check random --set salvo=2
}

test_bench_gives_the_same_for_any_number_of_jobs() {
    expect 0 seabattle bot bench random --games 400 --seed 1 --jobs 1 --json
    holds '.games == 400 and .cleared == 400 and .ci95 > 0.2 and .ci95 < 1'
    holds '(.mean_shots - 67.1 | fabs) < 2 * .ci95'
    holds '(([.histogram[] | .[0] * .[1]] | add) / 400 - .mean_shots | fabs) < 0.001'
    matches stderr 'mean [0-9.]+ ms, slowest [0-9.]+ ms'
    seabattle bot bench random --games 400 --seed 1 --jobs 5 --json 2>/dev/null | cmp - stdout
    expect 0 seabattle bot bench hunter russian-salvo --set mines=2 --games 50
    matches stdout '^Mean shots: [0-9.]+ \+/- '
    has stdout 'Mean volleys'
    same "$(awk '/^ *[0-9-]+ +[0-9]+/ { sum += $2 } END { print sum }' stdout)" 50
}

test_bench_gives_every_script_the_same_fleets() {
    cat >first.lua <<'LUA'
return {
  name = "finder",
  fire = function(view)
    if #view.sunk > 0 and not told then told = true; print(view.sunk[1][1]) end
    return view.targets[1]
  end,
}
LUA
    sed 's/^return {/& place = function() math.random(); return sea.random_fleet({}) end,/' \
        first.lua >second.lua
    seabattle bot bench first.lua --games 30 --seed 4 --log first.log &>/dev/null
    seabattle bot bench second.lua --games 30 --seed 4 --log second.log &>/dev/null
    cmp first.log second.log
    (($(cut -d ' ' -f 4 first.log | sort -u | wc -l) > 5))
}

test_a_forfeit_counts_as_shooting_every_cell() {
    script quitter.lua 'shots = (shots or 0) + 1; assert(shots <= 58)
    return view.targets[math.random(#view.targets)]'
    expect 1 seabattle bot bench quitter.lua --games 100 --seed 1 --json
    holds '.forfeits > 50 and .cleared > 0 and .cleared + .forfeits == 100 and .mean_shots > 90'
    holds '.histogram[-1] == [100, .forfeits] and .mean_volleys == .mean_shots'
    same "$(grep -c forfeits stderr)" 1
    script broken.lua 'return nil'
    expect 1 seabattle bot bench broken.lua "${SMALL[@]}" --set islands=A1-A3 --games 3
    has stdout 'Counted as every cell: 3 games forfeited (illegal)'
    has stdout 'Mean shots: 33.00'
    has stdout 'Classic (grid=6x6, fleet=[3, 2], islands=[A1, A2, A3]): 3 games'
    expect 1 seabattle bot exploit broken.lua "${SMALL[@]}" --games 10 --json
    holds '.mean_shots == 36 and .uniform_mean_shots == 36 and .forfeits == 609 and .win_rate == 1'
}

test_a_fleet_lost_to_backfires_counts_as_every_cell_too() {
    expect 0 seabattle bot bench random classic --set grid=3x3 --set fleet=1 --set touching=any --set mines.count=6 \
        --set mines.effect=backfire --games 100 --seed 1 --json
    holds '.backfired > 5 and .histogram[-1][0] == 9 and .histogram[-1][1] >= .backfired'
}

test_a_bench_has_seat_as_salvo_and_no_limit_on_shots() {
    # shellcheck disable=SC2317 # called through `expect`
    bench() { seabattle bot bench random "${SMALL[@]}" --games 50 --seed 1 --json "$@"; }
    expect 0 bench
    mv stdout plain.json
    expect 0 bench --set shots=5 --set salvo.b=3
    cmp stdout plain.json
    expect 0 bench --set salvo.a=3
    holds '.mean_volleys * 3 >= .mean_shots and .mean_volleys * 3 < .mean_shots + 3'
    expect 0 bench --set salvo=enemy_ships
    holds '.cleared == 50 and .mean_volleys < .mean_shots and .mean_volleys * 2 > .mean_shots'
}

test_hiding_is_measured_against_the_scripts_own_fleets() {
    script sweeper.lua 'return view.targets[1]'
    hider early.lua 'return {"A1-C1", "E1-F1"}'
    hider late.lua 'return {"A6-C6", "E6-F6"}'
    local rules=("${SMALL[@]}" --games 3 --json --hiding --shooter sweeper.lua)
    expect 0 seabattle bot bench early.lua "${rules[@]}"
    same "$(jq -c '[.mean_shots, .name, .shooter]' stdout)" '[5,"early","sweeper"]'
    expect 0 seabattle bot bench late.lua "${rules[@]}"
    same "$(jq .mean_shots stdout)" 35
    hider broken.lua 'error("no fleet")'
    expect 1 seabattle bot bench broken.lua "${rules[@]}"
    holds '.mean_shots == 5 and .forfeits == 3'
    expect 2 seabattle bot bench late.lua --shooter random
}

test_exploit_finds_a_sweepers_weakness_whatever_the_jobs() {
    script sweeper.lua 'return view.targets[1]'
    local search=(seabattle bot exploit sweeper.lua "${SMALL[@]}" --games 600 --seed 1 --json)
    expect 0 "${search[@]}" --jobs 1
    mv stdout one.json
    expect 0 "${search[@]}" --jobs 2
    cmp stdout one.json
    holds '.mean_shots >= 34 and .uniform_mean_shots < 27 and .win_rate > 0.9 and .forfeits == 0'
    expect 0 seabattle play "${SMALL[@]}" --vs random --fleet "$(jq -r .fleet one.json)"
    expect 0 "${search[@]}" --set salvo=ships
    holds '.win_rate > 0.8'
    expect 0 "${search[@]}" --set shots=20
    holds '.win_rate > 0.8'
}

test_a_rival_learns_where_a_script_hides_and_can_be_played() {
    echo 'return {fire = require("random").fire, place = function() return {"B2-D2", "F4-F5"} end}' >same.lua
    local search=(seabattle bot exploit same.lua "${SMALL[@]}" --games 2000 --seed 1 --rival rival.lua)
    expect 0 "${search[@]}" --json
    holds '.rival_mean_shots < 6 and .win_rate > 0.95'
    local fleet
    fleet=$(jq -r .fleet stdout)
    expect 0 seabattle match "${SMALL[@]}" rival.lua same.lua --games 20 --save games.yaml --json
    holds '.players[0].name == "rival" and .players[0].mean_shots < 6.5'
    has games.yaml "places $fleet"
    cp rival.lua kept.lua
    expect 2 "${search[@]}"
    cmp rival.lua kept.lua
}

test_a_rival_keeps_its_mines_and_shapes() {
    expect 0 seabattle bot exploit hunter russian-bent --set mines.count=2 --games 40 --seed 1 \
        --rival rival.lua --json
    local fleet
    fleet=$(jq -r .fleet stdout)
    expect 0 seabattle match russian-bent rival.lua random --set mines.count=2 --games 2 --save f.yaml
    same "$(grep -cF "places $fleet" f.yaml)" 2
}

test_an_exploiting_fleet_has_the_variants_own_columns() {
    local rules=(classic --set grid=2x1 --set fleet=2 --set columns=BC)
    expect 0 seabattle bot exploit random "${rules[@]}" --games 10 --json
    holds '.fleet == "B1-C1"'
}

test_ask_gives_a_script_its_own_moves_again() {
    seabattle match russian-mines admiral hunter --series 2 --games 2 --seed 1 --save f.yaml >/dev/null
    local move seat
    seat=$(seabattle verify f.yaml --json | jq -rs 'if .[1].players.a.name == "admiral" then "a" else "b" end')
    for move in 1 2 3 4 20 21 22 40; do
        expect 0 seabattle bot ask admiral f.yaml --game 2 --move $move --json
        holds ".move == $move and (.seat != \"$seat\" or .answer == .played)"
    done
}

test_ask_shows_a_note_and_heat_beside_the_odds() {
    printf '%s\n' 'seabattle: 3' 'variant: {grid: 4x1, fleet: [2]}' 'players: {a: {name: N}, b: {name: S}}' 'events:' \
        '  - a places A1-B1' \
        '  - b places C1-D1' '  - a fires A1 miss' '  - b fires D1 miss' >f.yaml
    script mine.lua 'print(#view.history) sea.note("far end") sea.heat({D1 = 2}) return "D1"'
    expect 0 seabattle bot ask mine.lua f.yaml --json
    holds '.move == 5 and .played == null and .cells == ["D1"] and .note == "far end" and .exact'
    holds '.odds == {A1: 0, B1: 0.5, C1: 1, D1: 0.5} and .heat == {A1: 0, B1: 0, C1: 0, D1: 99}'
    same "$(cat stderr)" 2
    expect 0 seabattle bot ask mine.lua f.yaml --move 3
    matches stdout '^Played, .*: fires A1 \(33%\)$'
    has stdout 'Asked, mine: fires D1 (33%)'
    matches stdout '^ 1  0  0  0>99 +1 33 67 67>33$'
    script broken.lua 'error("no")'
    expect 1 seabattle bot ask broken.lua f.yaml
    has stdout 'already at move 3'
    has stdout 'broken.lua:3: no'
    expect 2 seabattle bot ask mine.lua f.yaml --move 6
    echo '  - a resigns' >>f.yaml
    expect 2 seabattle bot ask mine.lua f.yaml
    has stderr 'with --move'
}

test_endless_printing_is_bounded() {
    script chatty.lua 'while true do print(("\0\27é"):rep(900)) end'
    expect 1 seabattle bot bench chatty.lua --games 2 --instructions 20M --log prints.txt
    (($(wc -c <prints.txt) < 2 * 260 * 1024))
    has prints.txt 'game 2 chatty: ??é'
    iconv -f UTF-8 -t UTF-8 prints.txt >/dev/null
}

run_tests
