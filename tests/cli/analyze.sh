#!/usr/bin/env bash
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

# A ship of 2 in a row of 5, so that each chance can be worked out on paper.
write_game() {
    cat >game.yaml <<'END'
---
seabattle: 1
variant: {name: Strait, grid: 5x1, fleet: [2]}
players:
  a: {name: North}
  b: {name: Sør}
events:
  - a places A1-B1
  - b places C1-D1
  - a fires B1 miss
  - b fires E1 miss
  - a fires A1 miss
  - b hints
  - b fires D1 miss
  - a fires C1 hit
  - b fires C1 miss
  - a fires D1 sunk
result: a wins
END
}

# field EXPRESSION: of the JSON in the file stdout, which is called `it`.
field() {
    /usr/bin/python3 -c 'import json, sys; it = json.load(open("stdout")); print(eval(sys.argv[1]))' "$1"
}

test_text() {
    write_game
    expect 0 seabattle analyze game.yaml
    # Less the win chances and costs, which come from samples.
    diff - <(head -n 11 stdout | sed -E 's/^(.{26}).{6}(.{22})[01]\.[0-9]{2}/\1\2/; t; 3,$ s/^(.{26}).{6}/\1/' | tr -s ' ') <<'END'
Strait: North - Sør

Move Player Cell Answer Chance Grade Cost Better
 3 North B1 miss 50% best
 4 Sør E1 miss 25% inaccurate B1 50%
 5 North A1 miss 0% blunder D1 100%
 6 Sør takes a hint.
 7 Sør D1 miss 33% inaccurate B1 67%
 8 North C1 hit 50% inaccurate D1 100%
 9 Sør C1 miss 50% inaccurate B1 100%
 10 North D1 sunk 100% best
END
    matches stdout '^  10 .* 100% +100%  best$'
    has stdout 'North wins.'
    matches stdout '^The margin was [0-9.]+ shots\..* decided the game.* The biggest swing was move'
    has stdout 'Move 5, North: A1 is a blunder, and costs 1.0 shots. No ship could be there, while D1 had 100%.'
    matches stdout '^Aiming +-1\.[0-9] +-[01]\.[0-9]$'
    matches stdout '^Hits +2/4 +0/3$'
    matches stdout '^Hints +0 +1$'
}

test_json_is_the_same_in_every_language() {
    write_game
    expect 0 seabattle analyze - --json --lang ru <game.yaml
    same "$(field '[it[key] for key in ("game", "status", "winner")]')" "[1, 'finished', 'a']"
    same "$(field '{key: value for key, value in it["shots"][1].items() if key not in ("win", "cost")}')" "{'event': 4, 'line': 11, 'seat': 'b', 'cell': 'E1', 'answer': 'miss', 'backfire': None, 'chance': 0.25, 'exact': True, 'grade': 'inaccurate', 'better': 'B1', 'better_chance': 0.5}"
    same "$(field 'dict(list(it["players"][0].items())[:-1])')" "{'seat': 'a', 'name': 'North', 'shots': 4, 'hits': 2, 'hints': 0}"
    same "$(field '[it["shots"][2][key] for key in ("cost", "grade", "better")], it["shots"][-1]["win"]')" "([1.0, 'blunder', 'D1'], 1.0)"
    same "$(field 'list(it["players"][1]["review"])')" "['hiding', 'aiming', 'first_move', 'luck', 'rough']"
    seabattle analyze game.yaml --json | cmp - stdout
}

test_what_needs_an_unknown_fleet_is_null() {
    write_game
    sed -i -e 's/seabattle: 1/seabattle: 2/' -e 's/places .*/places hidden/' game.yaml
    expect 0 seabattle analyze game.yaml --json
    same "$(field '[[it is None for it in player["review"].values()] for player in it["players"]]')" \
        '[[True, False, False, False, False], [False, False, False, False, False]]'
    expect 0 seabattle analyze game.yaml
    matches stdout '^Hiding +- +[-+]?[0-9]'
    lacks stdout 'Luck decided'
    lacks stdout 'Hiding decided'
}

test_totals_belong_to_no_cell_and_a_draw_has_no_winner() {
    cat >game.yaml <<'END'
seabattle: 2
variant: {grid: 5x1, fleet: [2], salvo: 2, totals: true, equal_turns: true}
players: {a: North, b: South}
events:
  - a places A1-B1
  - b places C1-D1
  - a fires C1, A1 = miss, hit
  - b fires B1, E1 = miss, hit
  - a fires B1, D1 = miss, sunk
  - b fires C1, A1 = miss, sunk
result: draw
END
    expect 0 seabattle analyze game.yaml --json
    same "$(field 'it["winner"], {shot["answer"] for shot in it["shots"]}, it["shots"][-1]["win"], it["players"][0]["hits"]')" \
        "(None, {'shot'}, 0.5, 2)"
    expect 0 seabattle analyze game.yaml
    matches stdout '^Aiming +~'
}

test_a_plain_replay_ends_with_a_summary() {
    write_game
    expect 0 seabattle replay game.yaml --plain
    matches stdout '^North: Hiding [-+0-9.]+; Aiming -[0-9.]+; First move [-+0-9.]+; Luck [-+0-9.]+; In all '
    has stdout 'Move 5, North: A1 is a blunder'
}

test_an_unfinished_game_between_people_tells_nothing_of_either_fleet() {
    local command
    write_game
    sed -i '/b fires E1/,$d' game.yaml
    sed -e 's/A1-B1/B1-C1/' -e 's/C1-D1/D1-E1/' game.yaml >other.yaml
    for command in analyze 'analyze --json' 'replay --plain' 'replay --html -'; do
        # shellcheck disable=SC2086
        cmp <(seabattle $command - <game.yaml) <(seabattle $command - <other.yaml)
        # shellcheck disable=SC2086
        expect 0 seabattle $command - <game.yaml
    done
}

test_text_in_russian() {
    write_game
    expect 0 seabattle analyze game.yaml --lang ru
    matches stdout 'А1 +мимо .* 0% +зевок +1,00 +Г1 100%'
    has stdout 'Ход 5, North: А1 — зевок'
}

test_a_backfire_is_shown() {
    sed -e 's/effect: reveal/effect: backfire/' -e '/a fires/,$d' "$ROOT/tests/browser/mines.yaml" >game.yaml
    echo '  - a fires C4 mine/miss, F1 miss' >>game.yaml
    expect 0 seabattle analyze game.yaml
    matches stdout 'C4 +mine .*backfires: miss'
    has stdout 'The game is not finished.'
    expect 0 seabattle analyze game.yaml --json
    same "$(field 'it["shots"][0]["backfire"], it["winner"], it["decided_by"]')" "('miss', None, None)"
}

test_shrinking_volleys_are_named_only_where_sinkings_are_the_cause() {
    local limit
    for limit in '' ', shots: {a: 3, b: 1}'; do
        cat >game.yaml <<END
seabattle: 3
variant: {grid: 5x1, fleet: [1, 1], salvo: ships$limit}
players: {a: North, b: South}
events:
  - a places A1 C1
  - b places A1 C1
  - a fires A1 sunk, E1 miss
  - b fires E1 miss
END
        expect 0 seabattle analyze game.yaml
        same "$(grep -c 'North got to fire 2, and South 1' stdout)" $((${#limit} == 0))
    done
}

test_a_bad_game_is_analysed_up_to_its_fault() {
    write_game
    sed -i 's/C1 hit/C1 miss/' game.yaml
    expect 1 seabattle analyze game.yaml --json
    has stderr 'game.yaml:15:'
    same "$(field 'it["status"], len(it["shots"])')" "('invalid', 4)"
    expect 1 seabattle analyze game.yaml
    lacks stdout 'The game is not finished.'
}

test_a_page_replaces_no_file() {
    local name
    write_game
    echo precious >taken.html
    for name in taken.html missing/game.html; do
        expect 2 seabattle replay game.yaml --html $name
        has stderr "$name: "
    done
    same "$(<taken.html)" precious
}

test_many_games_are_summed_by_player_on_any_number_of_cores() {
    local game
    expect 0 seabattle match russian random hunter --set grid=5x4 --set 'fleet=[3,2]' --games 40 \
        --seed 1 --save match.yaml
    for game in 3 4 5; do
        seabattle analyze match.yaml --game $game --json
    done >singles
    expect 0 seabattle analyze match.yaml --game 3-5 --json
    /usr/bin/python3 - <<'END'
import json
sums, singles = json.load(open("stdout")), [json.loads(line) for line in open("singles")]
assert sums["games"] == 3 and len(sums["players"]) == 2
for player in sums["players"]:
    seats = [(game, it) for game in singles for it in game["players"] if it["name"] == player["name"]]
    for line in ("hiding", "aiming", "first_move", "luck"):
        assert abs(sum(it["review"][line] for _, it in seats) / 3 - player["review"][line]) < 0.002
    assert player["wins"] == sum(game["winner"] == it["seat"] for game, it in seats)
    assert abs(sum(map(sum, player["ships"])) - 5) < 0.02
    assert abs(sum(map(sum, player["shots"])) - sum(it["shots"] for _, it in seats) / 3) < 0.02
    worst = max(shot["cost"] for game, it in seats for shot in game["shots"] if shot["seat"] == it["seat"])
    assert player["costliest"][0]["cost"] == worst
END
    expect 0 seabattle analyze - --game all <match.yaml
    matches stdout '^random +[0-9]+/40 .* -[0-9.]+ ± [0-9.]+ '
    matches stdout '^Game [0-9]+, move [0-9]+: '
    same "$(<stderr)" ''
    taskset -c "$(taskset -cp $$ | grep -oE '[0-9]+$')" seabattle analyze match.yaml --game all | cmp - stdout
    expect 0 script -qec 'seabattle analyze match.yaml --game 1-40 >on-terminal' /dev/null
    matches stdout 'Games reviewed: [0-9]+ \([0-9]+%\)'
}

test_a_sealed_fleet_wins_only_once_it_is_shown() {
    write_game
    sed "s/^seabattle: 1/seabattle: 3/; s/A1-B1/sealed $(printf %064d 0)/; /^result/d" game.yaml >owed.yaml
    expect 0 seabattle analyze owed.yaml --json
    same "$(field 'it["winner"]')" None
    expect 0 seabattle analyze owed.yaml --game all --json
    same "$(field '[player["wins"] for player in it["players"]]')" '[0, 0]'
}

test_a_range_names_its_faults() {
    local range
    write_game
    { sed 's/C1 hit/C1 miss/' game.yaml && cat game.yaml; } >both.yaml
    expect 1 seabattle analyze both.yaml --game all --json
    has stderr 'both.yaml:15:'
    same "$(field 'it["games"], it["players"][0]["intervals"]["luck"]')" '(1, None)'
    expect 2 seabattle analyze both.yaml --game 3-9
    has stderr 'no game 3'
    for range in 0-2 2-1 1- some 1-2x; do
        expect 2 seabattle analyze both.yaml --game $range
        has stderr 'a range such as 1-50'
    done
}

test_chooses_a_game() {
    write_game
    cat game.yaml "$ROOT/tests/browser/mines.yaml" >both.yaml
    expect 0 seabattle analyze both.yaml --game 2
    has stdout 'Minefield'
    expect 0 seabattle replay both.yaml --plain
    has stderr "the first of the file's 2 games"
    expect 2 seabattle analyze both.yaml --game 3
    expect 2 seabattle analyze missing.yaml
    has stderr 'missing.yaml'
}

test_the_largest_game_is_estimated_and_says_so() {
    local fleet
    fleet=$(printf '3,2,1,1,%.0s' {1..25})
    expect 0 seabattle match russian random random --set grid=26x26 --set "fleet=[${fleet%,}]" \
        --set salvo=ships --games 2 --seed 1 --save large.yaml
    expect 0 capped 1000 800 seabattle analyze large.yaml
    matches stdout '^ +3 .* ~[0-9]+% '
}

# Bent ships have too many places on this grid for every shot to be graded.
test_what_cannot_be_estimated_is_said_to_be_missing() {
    cat >game.yaml <<'END'
seabattle: 3
variant: {grid: 26x26, fleet: [6, 5, 4], bent: true, touching: any}
players: {a: North, b: South}
events:
  - a places A1-F1 A2-E2 A3-D3
  - b places A1-F1 A2-E2 A3-D3
END
    local cell
    for cell in {A..Z}{10..12}; do
        printf '  - %s fires %s miss\n' a "$cell" b "$cell"
    done >>game.yaml
    expect 0 seabattle analyze game.yaml --json
    same "$(field 'it["margin"], it["players"][0]["review"]["aiming"], {shot[key] for shot in it["shots"] if not shot["grade"] for key in ("chance", "win", "cost", "grade", "better")}')" \
        '(None, None, {None})'
    expect 0 seabattle analyze game.yaml
    matches stdout ' +miss +- +- +no estimate$'
    has stdout 'There is no estimate of hiding and luck'
}

run_tests
