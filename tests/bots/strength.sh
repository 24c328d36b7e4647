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

# wins_over WINS BOT OTHER VARIANT GAMES [OPTION...]
wins_over() {
    expect 0 seabattle match "$4" "$2" "$3" --games "$5" --seed 1 --json "${@:6}"
    same "$(field 'sum(player["forfeits"] for player in j["players"])')" 0
    below "$1" "$(field 'j["players"][0]["wins"]')"
}

# around BOT: prints the Lua on standard input, with the shipped opponent in its variable `bot`.
around() {
    echo "local bot = require('$1')"
    cat
}

# fixed SHOOTER FLEET: writes fixed.lua.
fixed() {
    around "$1" >fixed.lua \
        <<<"return { fire = bot.fire, place = function() return { $2 } end }"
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

test_admiral_can_play_for_the_fewest_shots() {
    needs_under 57.3 admiral:style=fewest russian 80
    needs_under 42.5 admiral:style=fewest classic 15
    needs_under 50 admiral:style=fewest hasbro-sinkings 15
}

test_salvos_are_aimed() {
    local bot
    for bot in density admiral; do
        bench "$bot" classic-salvo 20
        below "$(field 'j["mean_volleys"]')" 11.5
    done
}

# Hunter needs 68, 91 and 52.
test_untold_sinkings_and_pooled_answers_are_worked_out() {
    needs_under 65.5 density russian-blind 40
    needs_under 68 density salvo-totals 30
    # It needs 55.9, and 57.8 with the weights of a salvo whose sinkings are told.
    needs_under 56.7 admiral hasbro 1200 --set tells=nothing --set salvo=5 --set shoot_again=false
    needs_under 47.5 density hasbro-sinkings 150
}

# The best play needs 771/102 = 7.559 shots on 4x3, and 8.754 on 4x4. The bounds are 2% above those.
test_the_fewest_shots_are_nearly_the_best_possible_on_small_grids() {
    needs_under 7.71 admiral:style=fewest hasbro-sinkings 3000 --set grid=4x3 --set fleet=3,2
    needs_under 8.93 admiral:style=fewest hasbro-sinkings 3000 --set grid=4x4 --set fleet=3,2
}

test_the_search_for_the_fewest_shots_needs_a_tenth_of_the_budget() {
    expect 0 seabattle bot bench admiral:style=fewest hasbro-sinkings --games 40 --seed 5 --instructions 20M
}

# The next seven tests would fail if admiral were density.

test_admiral_beats_density() {
    wins_over 116 admiral density russian 200
    wins_over 165 admiral density russian-salvo 300
    wins_over 110 admiral density russian-blind 200
}

test_admiral_hides_its_fleet() {
    expect 0 seabattle bot bench admiral russian --hiding --games 200 --seed 1 --json
    below 58.3 "$(field 'j["mean_shots"]')"
    # With the mines laid in the boats' sea, it is 53.7.
    expect 0 seabattle bot bench admiral russian-mines --hiding --games 400 --seed 1 --json
    below 54.6 "$(field 'j["mean_shots"]')"
}

test_a_rival_gains_far_less_against_admiral_than_against_density() {
    expect 0 seabattle bot exploit density russian --games 2000 --seed 1 --json
    below 0.85 "$(field 'j["win_rate"]')"
    expect 0 seabattle bot exploit admiral russian --games 2000 --seed 1 --json
    below "$(field 'j["win_rate"]')" 0.68
    below 54.5 "$(field 'j["rival_mean_shots"]')"
}

test_admiral_finishes_a_ship_that_it_has_hit() {
    around admiral >watched.lua <<'LUA'
return {
  fire = function(view)
    local cell, hits = bot.fire(view)[1], sea.marked(view, { hit = 1 })
    -- Where a sunk ship's cells are not told, they keep that mark.
    local wounds = hits:sum()
    for _, places in ipairs((select(2, sea.places(view)))) do
      wounds = wounds - places.count * (places.size - 1)
    end
    assert(wounds == 0 or hits:around()[cell] > 0, "it left a ship")
    return cell
  end,
}
LUA
    local variant
    for variant in russian classic hasbro hasbro-official hasbro-sinkings archipelago; do
        bench watched.lua $variant 40
    done
}

test_admiral_opens_anywhere() {
    expect 0 seabattle match russian admiral random --games 60 --seed 1 --save games.yaml \
        --set salvo=100
    below 24 "$(grep -oE '^  - a fires [A-J][0-9]+' games.yaml | sort -u | wc -l)"
}

test_admiral_learns_a_fleet_that_is_used_again() {
    fixed density '"A1-A4", "A6-A8", "A10-C10", "C1-C2", "C4-C5", "C7-C8", "F2", "J4", "G7", "I10"'
    expect 0 seabattle match russian admiral fixed.lua --games 40 --series 10 --seed 1 --json
    below 34 "$(field 'j["players"][0]["wins"]')"
    below "$(field 'j["players"][0]["mean_shots"]')" 30
}

test_admiral_reads_a_memory_of_the_last_release() {
    fixed random '"A1-A4", "A6-A8", "A10-C10", "C1-C2", "C4-C5", "C7-C8", "F2", "J4", "G7", "I10"'
    # As the admiral of ec426fd wrote it, after one game against that fleet.
    around admiral >veteran.lua <<'LUA'
return {
  fire = function(view)
    view.memory = "zazaaaaaaazazaazaaaazaaaaaaaaazazaaaaaazaazaaaaaaazaaaaaaaaazazaaazaaazazaaaaaaaaaa"
      .. "aaaaaaazzzaaaaaza feebeedddgczzzzzzzzgczzfzzhzzzczdzzzzizbczzzzzzzizzzzzzzzzziazzzzzzzikzzzzz"
      .. "zzzjbzzzzhzjzfghzzajhjbgf"
    return bot.fire(view)
  end,
}
LUA
    expect 0 seabattle bot bench fixed.lua russian --hiding --shooter veteran.lua --games 20 \
        --seed 1 --json
    below "$(field 'j["mean_shots"]')" 26
}

# sweeper PLACE MEASURE: writes sweeper.lua, which shoots every cell in turn. Both arguments are Lua
# expressions, which may use `game`: how many came before in the series. It prints that and MEASURE.
sweeper() {
    cat >sweeper.lua <<LUA
local shot, game = -1, 0
local function place(view)
  game = #(view.memory or "")
  return $1
end
local function fire()
  shot = shot + 1
  return sea.cell(shot % 10 + 1, shot // 10 + 1)
end
local function finish(view)
  print(game, $2)
  return ("."):rep(game + 1)
end
return { place = place, fire = fire, finish = finish }
LUA
}

# measured CONDITION: the mean of what sweeper.lua printed, in the games that it picks.
measured() {
    awk "{ game = \$4 } $1 { sum += \$5; count++ } END { print sum / count }" measures
}

test_admiral_learns_where_the_enemy_shoots_first() {
    # The row of its first boat in reading order.
    sweeper nil '(select(2, sea.xy(view.enemy_ships[7])))'
    expect 0 seabattle match russian admiral sweeper.lua --games 80 --series 4 --seed 1 \
        --log measures
    below "$(measured 'game < 2')" 3.4
    below 3.4 "$(measured 'game >= 2')"
}

test_a_habit_that_is_dropped_costs_admiral_little() {
    sweeper 'game < 2 and { "A1-A4", "A6-A8", "A10-C10", "C1-C2", "C4-C5", "C7-C8", "E1", "E3",
        "E5", "E7" } or sea.random_fleet({ avoid = sea.cells("A1-A10") })' '#view.history / 2'
    expect 0 seabattle match russian admiral sweeper.lua --games 90 --series 3 --seed 1 \
        --log measures
    below "$(measured 'game == 1')" 24
    below "$(measured 'game == 2')" 61
}

test_admiral_never_repeats_a_fleet_and_uses_every_cell() {
    around admiral >harbour.lua \
        <<<'return { place = bot.place, fire = require("random").fire }'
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

test_admiral_shuns_a_mine_that_would_backfire() {
    # Only two cells are left, for a boat and a mine, and its own boat is on one of them.
    around admiral >wary.lua <<'LUA'
local function fire(view)
  view.enemy.B1 = "miss"
  print(view.own_ships[1], bot.fire(view)[1])
end
local function place()
  return { math.random(2) == 1 and "A1" or "C1" }
end
return { fire = fire, place = place }
LUA
    seabattle match russian wary.lua wary.lua --games 100 --seed 1 --log choices --set grid=3x1 \
        --set 'fleet=[1]' --set mines.count=1 --set mines.effect=backfire >stdout 2>stderr
    same "$(wc -l <choices)" 100
    below "$(awk '$4 == $5' choices | wc -l)" 20
}

test_the_endgame_search_finds_the_fewest_misses() {
    # A ship of two has five places in a row of six. Shooting B1 first misses three of them; telling
    # those apart misses two more, and the other two one more.
    cat >last.lua <<'LUA'
local endgame = require("tactics.endgame")
local function fire(view)
  local misses = endgame(sea.places(view), sea.map(1), sea.map()) * 5
  error(("misses %.0f %.0f %.0f"):format(misses.A1, misses.B1, misses.C1))
end
return { fire = fire }
LUA
    seabattle match russian last.lua random --games 2 --set grid=6x1 --set 'fleet=[2]' \
        >stdout 2>stderr
    has stderr 'misses 8 6 6'
}

test_a_lottery_of_huge_scores_still_draws_the_best() {
    cat >huge.lua <<'LUA'
local lottery = require("tactics.lottery")
return { fire = function()
  error("drew " .. lottery(sea.map({ "C3" }) * 1e30, sea.map(1)):draw())
end }
LUA
    seabattle match russian huge.lua random --games 1 >stdout 2>stderr
    has stderr 'drew C3'
}

test_the_endgame_copes_with_places_that_no_shot_tells_apart() {
    expect 0 seabattle bot check admiral russian --set grid=3x3 --set fleet=6,2 --set bent=true \
        --set touching=any --games 40 --seed 1
}

# Without its own ways for these rules it wins 31% and 52%.
test_admiral_suits_its_play_to_few_shots_and_to_shrinking_salvos() {
    wins_over 135 admiral density russian 300 --set shots=35
    wins_over 75 admiral density russian 100 --set salvo=enemy_ships
}

test_the_tutorial_ends_with_a_script_that_beats_hunter() {
    /usr/bin/python3 - "$ROOT/docs/tutorial.md" <<'PYTHON'
import re, sys
page = open(sys.argv[1]).read()
for name, text in re.findall(r"<!-- file: (\S+) -->\n```lua\n(.*?)```", page, re.S):
    open(name, "w").write(text)
PYTHON
    wins_over 100 learner.lua hunter russian 200
    below 0 "$(field 'j["players"][0]["elo_low"]')"
}

run_tests
