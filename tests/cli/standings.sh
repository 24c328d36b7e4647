#!/usr/bin/env bash
# shellcheck source=../support/contest.sh
source "$(dirname "$0")/../support/contest.sh"

match() { seabattle match small.yaml "$@"; }
set_up() { printf 'grid: 5x5\nfleet: [3, 2, 1]\n' >small.yaml; }

test_shards_from_gnu_parallel_give_the_whole_table() {
    set_up
    local players=(random hunter density --games 15 --seed 9)
    match "${players[@]}" >whole.out
    match "${players[@]}" --json >whole.json
    parallel --will-cite --halt now,fail=1 seabattle match small.yaml "${players[@]}" --jobs 1 \
        --shard '{}/4' --save 'shard-{}.yaml' --resume ::: 1 2 3 4 >/dev/null
    cat shard-3.yaml shard-1.yaml shard-4.yaml shard-2.yaml >joined.yaml
    expect 0 seabattle standings joined.yaml
    diff whole.out stdout
    [[ ! -s stderr ]] || fail "nothing is amiss"
    expect 0 seabattle standings shard-[134].yaml
    has stderr 'skip 6 pairs'
    expect 0 seabattle standings shard-2.yaml - shard-4.yaml --json <joined.yaml
    diff whole.json stdout
    has stderr "left out $(cat shard-[24].yaml | grep -c ^digest) duplicates"
    expect 0 seabattle verify joined.yaml --rerun
}

test_the_heading_shows_what_set_changed() {
    set_up
    seabattle match russian --set salvo=2 random hunter --games 1 --save f.yaml --lang ru >match.out
    has match.out 'Russian fleet (salvo=2): 1 game'
    seabattle standings f.yaml | cmp - match.out
    expect 0 match --set salvo=2 random hunter --games 1 --save own.yaml
    has stdout ' (salvo=2): 1 game'
    expect 0 match --set salvo=2 random hunter --games 2 --save own.yaml --resume
    has stdout ' (salvo=2): 2 games'
}

test_a_shard_may_be_empty() {
    set_up
    expect 0 match random hunter --games 2 --seed 1 --shard 2/2 --save empty.yaml
    expect 0 seabattle standings empty.yaml --json
    holds '. == {games: 0, players: []}'
}

test_bad_games_are_named_and_the_rest_count() {
    set_up
    match random hunter --games 6 --seed 1 --save f.yaml >/dev/null
    sed '0,/ miss$/s// hit/' f.yaml | head -n -5 >damaged.yaml
    expect 1 seabattle standings damaged.yaml --json
    holds '.games == 4'
    has stderr "damaged.yaml:$(grep -n -m 1 ' miss$' f.yaml | cut -d: -f1):"
    has stderr 'left out 1 unfinished game'
    expect 2 seabattle standings f.yaml nowhere.yaml
    expect 2 seabattle standings .
}

test_two_forms_of_one_game_count_for_nothing() {
    set_up
    match random hunter --games 4 --seed 1 --save f.yaml >/dev/null
    match random hunter --game 3 --seed 1 --save one.yaml >/dev/null
    sed '/^  - a fires/,$d' one.yaml >forged.yaml
    echo '  - a resigns' >>forged.yaml
    expect 1 seabattle standings f.yaml forged.yaml --json
    holds '.games == 3'
    has stderr 'copies differ, first game 3'
}

test_matches_add_up_and_versions_stay_apart() {
    set_up
    echo 'return { fire = function(view) return view.targets[1] end }' >mine.lua
    match mine.lua random --games 4 --seed 1 --save 1.yaml >/dev/null
    match mine.lua random --games 4 --seed 2 --save 2.yaml >/dev/null
    echo '-- better' >>mine.lua
    match mine.lua random --games 2 --seed 1 --set salvo=2 --save 3.yaml >/dev/null
    expect 0 seabattle standings 1.yaml 2.yaml 3.yaml --json
    holds '[.players[] | .wins + .losses] | sort == [2, 8, 10]'
    holds 'has("seed") | not'
    holds '[.players[].name | select(test("^mine \\([0-9a-f]{8}\\)$"))] | unique | length == 2'
    has stderr 'same rules'
    seabattle standings 3.yaml 2.yaml 1.yaml --json 2>/dev/null | cmp - stdout
}

test_peoples_games_count_and_their_names_stay_text() {
    game() {
        printf -- '---\nseabattle: 1\nvariant: {grid: 1x1, fleet: [1]}\n'
        printf 'players: {a: {name: "%s"}, b: {name: "%s"}}\n' "$1" "$2"
        printf 'events:\n  - a places A1\n  - b places A1\n  - a fires A1 sunk\n'
    }
    { game 'Север' 'South\e[2J' && game 'Север' 'South\e[2J' && game Solo Solo; } >f.yaml
    expect 0 seabattle standings f.yaml
    matches stdout '^1  Север {9}1 '
    lacks stdout $'\e'
    has stderr 'left out 1 duplicate'
    has stderr 'same player in both seats'
}

test_the_csv_has_the_jsons_figures_and_no_formula() {
    set_up
    mkdir class
    local name
    for name in '=1+1' '-2' ' @x' 'a,"b"' Ёж; do
        script "class/$name.lua" 'return view.targets[math.random(#view.targets)]'
    done
    script class/broken.lua 'error()'
    match class --games 4 --save f.yaml &>/dev/null
    seabattle standings f.yaml --json >table.json
    expect 0 seabattle standings f.yaml --csv
    /usr/bin/python3 - <<'PYTHON'
import csv, json
rows = list(csv.DictReader(open("stdout", encoding="utf-8-sig")))
players = {player["name"]: player for player in json.load(open("table.json"))["players"]}
assert {row["name"] for row in rows} == {"'=1+1", "'-2", "' @x", 'a,"b"', "Ёж", "broken"}, rows
assert [row.pop("rank") for row in rows] == list("123456") and rows[-1]["name"] == "broken"
for row in rows:
    player = players[row.pop("name").lstrip("'")]
    assert len(row) == 11 and all(player[key] == (float(row[key]) if row[key] else None) for key in row)
PYTHON
    expect 2 seabattle standings f.yaml --csv --json
}

test_the_published_folder_has_no_source_and_no_path_whatever_the_order() {
    set_up
    mkdir class
    script class/anna.lua 'local secret_plan; return view.targets[1]'
    script class/bo.lua 'assert(math.random(9) > 1, "oops") return view.targets[1]'
    local shard
    for shard in 1 2; do
        match "$PWD/class" hunter --games 40 --seed 1 --shard $shard/2 --save $shard.yaml &>/dev/null
    done
    expect 0 seabattle standings 1.yaml 2.yaml --html one
    cat 2.yaml 1.yaml 2.yaml | seabattle standings - --html two &>/dev/null
    diff -r one two
    has one/player-3.html 'bo:3: oops'
    if grep -rlF -e secret_plan -e "$PWD" one; then fail "those tell too much"; fi
    expect 0 seabattle verify one/games.yaml
    local games=(one/games/*)
    same "$(grep ^digest one/games.yaml | sort -u | wc -l)" ${#games[@]}
    ((${#games[@]} < 100))
}

test_a_gauntlet_shares_the_reviews_among_its_own_pairings() {
    printf 'grid: 2x2\nfleet: [1]\n' >small.yaml
    mkdir class
    local name
    for name in {1..30}; do
        script "class/$name.lua" 'return view.targets[1]'
    done
    match random class --gauntlet --games 4 --save f.yaml >/dev/null
    expect 0 seabattle standings f.yaml --html site
    same "$(grep -c ^digest site/games.yaml)" 120
}

test_publishing_replaces_only_its_own_files_and_only_if_forced() {
    set_up
    match random hunter density --games 2 --save three.yaml >/dev/null
    match random hunter --games 1 --save two.yaml >/dev/null
    expect 0 seabattle standings three.yaml --html site
    echo mine >site/notes.txt
    expect 2 seabattle standings two.yaml --html site
    has stderr '--force'
    expect 2 seabattle standings site/games.yaml --html site --force
    expect 0 seabattle standings two.yaml --html site --force --lang ru
    same "$(cd site && echo * games/*)" 'games games.yaml index.html notes.txt player-1.html player-2.html style.css viewer.html games/1.js'
    has site/index.html 'lang="ru"'
    expect 2 seabattle standings two.yaml --html two.yaml --force
    expect 2 seabattle standings /dev/null --html empty
    [[ ! -e empty ]] || fail "there was nothing to publish"
}

test_the_published_folder_in_a_browser() {
    [[ -n ${SEABATTLE_SANITIZE:-} ]] || /usr/bin/python3 -B "$ROOT/tests/browser/contest_pages.py"
}

run_tests
