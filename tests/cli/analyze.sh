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
    # Less the win chances, which come from samples.
    diff - <(head -n 11 stdout | sed -E 's/^(.{61}).{8}/\1/') <<'END'
Strait: North - Sør

 Move  Player  Cell    Answer          Chance  Best    Chance  Grade
    3  North   B1      miss               50%  =          50%  best
    4  Sør     E1      miss               25%  B1         50%  inaccurate
    5  North   A1      miss                0%  D1        100%  blunder     wasted
    6  Sør takes a hint.
    7  Sør     D1      miss               33%  B1         67%  inaccurate
    8  North   C1      hit                50%  D1        100%  inaccurate
    9  Sør     C1      miss               50%  B1        100%  inaccurate
   10  North   D1      sunk              100%  =         100%  best
END
    matches stdout '^   10 .* 100%  best$'
    has stdout 'North wins.'
    matches stdout 'decided the game: it put North ahead by [0-9.]+ shots\..* The biggest swing was move'
    has stdout 'Move 5, North: A1 is a blunder, and costs 1.0 shots. No ship could be there, while D1 had 100%.'
    matches stdout '^Aiming +-[01]\.[0-9] +-[01]\.[0-9]$'
    diff - <(sed -n '/^Shots/,/^Hints/p' stdout) <<'END'
Shots              4         3
Hits               2         0
Accuracy         57%       50%
Extra hits       0.0      -1.1
Wasted             1         0
Hints              0         1
END
}

test_json_is_the_same_in_every_language() {
    write_game
    expect 0 seabattle analyze - --json --lang ru <game.yaml
    same "$(field '[it[key] for key in ("game", "status", "winner")]')" "[1, 'finished', 'a']"
    same "$(field 'dict(list(it["shots"][1].items())[:11])')" "{'event': 4, 'line': 11, 'seat': 'b', 'cell': 'E1', 'answer': 'miss', 'backfire': None, 'chance': 0.25, 'best': 'B1', 'best_chance': 0.5, 'wasted': False, 'exact': True}"
    same "$(field 'dict(list(it["players"][0].items())[:10])')" "{'seat': 'a', 'name': 'North', 'shots': 4, 'hits': 2, 'expected': 2.0, 'luck': 0.0, 'accuracy': 0.571428571429, 'wasted': 1, 'hints': 0, 'exact': True}"
    same "$(field '[it["shots"][2][key] for key in ("cost", "grade", "better")], it["shots"][-1]["win"]')" "([1.0, 'blunder', 'D1'], 1.0)"
    same "$(field 'list(it["players"][1]["review"])')" "['hiding', 'aiming', 'luck', 'rough']"
    seabattle analyze game.yaml --json | cmp - stdout
}

test_what_needs_an_unknown_fleet_is_null() {
    write_game
    sed -i -e 's/seabattle: 1/seabattle: 2/' -e 's/places .*/places hidden/' game.yaml
    expect 0 seabattle analyze game.yaml --json
    same "$(field '[[it is None for it in player["review"].values()] for player in it["players"]]')" \
        '[[True, False, False, False], [False, False, True, False]]'
    expect 0 seabattle analyze game.yaml
    matches stdout '^Hiding +- +[-+]?[0-9]'
    lacks stdout 'decided the game'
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
    matches stdout '^North: Hiding [-+0-9.]+; Aiming -[0-9.]+; Luck [-+0-9.]+\.$'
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
    matches stdout 'А1 +мимо +0% +Г1 +100% .* зевок +впустую'
    matches stdout ' -1,1$'
    has stdout 'Ход 5, North: А1 — зевок'
}

test_a_backfire_is_shown() {
    sed -e 's/effect: reveal/effect: backfire/' -e '/a fires/,$d' "$ROOT/tests/browser/mines.yaml" >game.yaml
    echo '  - a fires C4 mine/miss, F1 miss' >>game.yaml
    expect 0 seabattle analyze game.yaml
    matches stdout 'C4 +mine .*backfires: miss'
    has stdout 'The game is not finished.'
    matches stdout '^Accuracy +[0-9]+% +-$'
    expect 0 seabattle analyze game.yaml --json
    same "$(field 'it["shots"][0]["backfire"], it["winner"], it["players"][1]["accuracy"]')" "('miss', None, None)"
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

test_progress_shows_on_a_terminal_only() {
    local command
    write_game
    for command in 'analyze game.yaml' 'replay game.yaml --html -'; do
        expect 0 script -qec "seabattle $command >on-terminal" /dev/null
        matches stdout 'Analysing move 3 of [0-9]+.* +.$'
        # shellcheck disable=SC2086
        expect 0 seabattle $command
        cmp stdout on-terminal
        same "$(<stderr)" ''
    done
}

test_a_page_that_cannot_be_saved_is_refused_before_the_analysis() {
    local name
    write_game
    echo precious >taken.html
    for name in taken.html missing/game.html; do
        expect 2 script -qec "seabattle replay game.yaml --html $name" /dev/null
        has stdout "$name: "
        lacks stdout Analysing
    done
    same "$(<taken.html)" precious
}

test_chooses_a_game() {
    write_game
    cat game.yaml "$ROOT/tests/browser/mines.yaml" >both.yaml
    expect 0 seabattle analyze both.yaml --game 2
    has stdout 'Minefield'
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
    has stdout 'Figures with ~ are estimates.'
}

run_tests
