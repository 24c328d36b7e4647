#!/usr/bin/env bash
# Quick, seeded checks that the opponents keep their order of strength. Each bound is about three
# standard errors from the true figure, which tests/bench/opponents.sh measures.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

# field EXPRESSION: from the JSON in stdout, which is `j`.
field() {
    /usr/bin/python3 -c "import json; j = json.load(open('stdout')); print($1)"
}

below() {
    awk -v low="$1" -v high="$2" 'BEGIN { exit !(low < high) }' || fail "$1 is not below $2"
}

# bench BOT VARIANT GAMES [OPTION...]
bench() {
    expect 0 seabattle bot bench "$1" "$2" --games "$3" --seed 1 --json "${@:4}"
    same "$(field 'j["cleared"]')" "$3"
}

# needs_under SHOTS BOT VARIANT GAMES
needs_under() {
    bench "${@:2}"
    below "$(field 'j["mean_shots"]')" "$1"
}

# wins_over WINS BOT OTHER VARIANT GAMES
wins_over() {
    expect 0 seabattle match "$4" "$2" "$3" --games "$5" --seed 1 --json
    same "$(field 'sum(player["forfeits"] for player in j["players"])')" 0
    below "$1" "$(field 'j["players"][0]["wins"]')"
}

# around BOT: prints the Lua on standard input, with the shipped opponent in its variable `bot`.
around() {
    echo 'local bot = (function()'
    cat "$BUILD/generated/bundles/$1.lua"
    echo 'end)()'
    cat
}

# Writes harbour.lua: admiral's fleet, with a gunner so slow that it all but never wins.
write_harbour() {
    around admiral >harbour.lua <<'LUA'
local shot = -1
local function fire()
  shot = shot + 1
  return sea.cell(shot % 10 + 1, shot // 10 + 1)
end
return { api = 2, place = bot.place, fire = fire }
LUA
}

test_hunter_needs_far_fewer_shots_than_random() {
    needs_under 46 hunter classic 200
    wins_over 180 hunter random classic 200
}

test_the_template_beats_random() {
    wins_over 170 "$ROOT/scripting/template.lua" random classic 200
}

test_density_clears_both_fleets_quickly() {
    needs_under 58.3 density russian 60
    needs_under 41.3 density classic 60
}

test_admiral_clears_every_fleet_quickly() {
    needs_under 59 admiral russian 30
    needs_under 42.5 admiral classic 20
    needs_under 50 admiral hasbro 20
}

test_salvos_are_aimed() {
    local bot
    for bot in density admiral; do
        bench "$bot" classic-salvo 20
        below "$(field 'j["mean_volleys"]')" 11.5
    done
}

test_admiral_beats_density() {
    wins_over 44 admiral density russian 80
}

test_admiral_hides_its_fleet_and_the_exploiter_knows_how() {
    local ignorant knowing
    write_harbour
    wins_over 115 density harbour.lua russian 120
    ignorant=$(field 'j["players"][0]["mean_shots"]')
    wins_over 115 "$ROOT/tests/bots/exploiter.lua" harbour.lua russian 120
    knowing=$(field 'j["players"][0]["mean_shots"]')
    below 58 "$ignorant"
    below "$knowing" "$ignorant"
    below 55.5 "$knowing"
}

test_admiral_never_repeats_a_fleet_and_uses_every_cell() {
    write_harbour
    expect 0 seabattle match russian harbour.lua random --games 600 --seed 1 --save games.yaml
    /usr/bin/python3 - <<'PYTHON'
import collections, re
games = re.split(r"^---\n", open("games.yaml").read(), flags=re.M)[1:]
fleets = []
for game in games:
    seat = re.search(r"^  ([ab]):\s+\{?name: \"?harbour", game, re.M)[1]
    fleets.append(frozenset(re.search(rf"- {seat} places (.*)", game)[1].split()))
assert len(set(fleets)) == 600, len(set(fleets))
boats = collections.Counter(ship for fleet in fleets for ship in fleet if "-" not in ship)
assert len(boats) > 90 and max(boats.values()) < 75, boats
PYTHON
}

test_a_revealed_cell_is_shot_at_once() {
    local bot
    for bot in hunter density admiral; do
        around "$bot" >shown.lua <<'LUA'
return {
  api = 2,
  fire = function(view)
    local copy = sea.copy(view)
    copy.enemy.D7 = "revealed"
    local volley = bot.fire(copy)
    error("chose " .. (volley[1] or volley))
  end,
}
LUA
        expect 1 seabattle bot check shown.lua russian-mines --seed 1 --save "faults-$bot"
        cat stdout stderr >report
        has report 'chose D7'
    done
}

test_admiral_reveals_a_found_ship_or_else_its_longest() {
    around admiral >telling.lua <<'LUA'
return {
  api = 2,
  fire = function(view)
    local copy = sea.copy(view)
    copy.own_ships = { "A1-A4", "C1-C2", "J10" }
    for cell in pairs(copy.own) do copy.own[cell] = "unknown" end
    local unhurt = bot.reveal(copy)
    copy.own.C1 = "hit"
    error("gave " .. unhurt:sub(1, 1) .. " then " .. bot.reveal(copy))
  end,
}
LUA
    expect 1 seabattle bot check telling.lua russian-mines --seed 1 --save faults
    cat stdout stderr >report
    has report 'gave A then C2'
}

test_the_tutorial_ends_with_a_script_that_beats_hunter() {
    /usr/bin/python3 - "$ROOT/docs/tutorial.md" >mine.lua <<'PYTHON'
import re, sys
print(re.findall(r"<!-- file: \S+ -->\n```lua\n(.*?)```", open(sys.argv[1]).read(), re.S)[-1])
PYTHON
    expect 0 seabattle bot check mine.lua --seed 1 --save faults
    wins_over 100 mine.lua hunter russian 200
    below 0 "$(field 'j["players"][0]["elo_low"]')"
}

run_tests
