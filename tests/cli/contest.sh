#!/usr/bin/env bash
# Matches between the entries in a folder.
# shellcheck source=../support/contest.sh
source "$(dirname "$0")/../support/contest.sh"

match() { seabattle match classic --set grid=6x6 --set 'fleet=3,2' "$@"; }
names() { same "$(jq -r '[.players[].name] | join(",")' stdout)" "$1"; }

# entry FILE [BODY]: runs BODY at each shot, and then fires at random.
entry() {
    mkdir -p "$(dirname "$1")"
    script "$1" "${2:-} return view.targets[math.random(#view.targets)]"
}

test_whatever_is_handed_in_is_played_or_named() {
    local path
    for path in anna.lua Bo.LUA carlos.lua.txt dana.txt erik kim/bot.lua 'Li Wei/week 3/ship.lua.txt' \
        mo/main.lua mo/old.lua anna.lua.bak ._anna.lua __MACOSX/anna.lua; do
        entry "class/$path"
    done
    seabattle bot new class/kim/bot.lua --force >/dev/null
    echo 'return {}' >class/kim/aim.lua
    echo 'It hunts.' | tee class/README.txt class/kim/about.txt class/.DS_Store >/dev/null
    echo 'print("A1")' >class/fay.py
    printf 'PK\3\4' >class/gus.zip
    mkdir -p "class/hal/$(printf 'a/%.0s' {1..1500})" class/ivo
    ln -s . class/ivo/again
    mkfifo class/pipe
    expect 0 match class --games 2 --json
    names 'Bo,Li Wei,anna,carlos,dana,erik,kim,mo'
    holds 'all(.players[]; .forfeits == 0)'
    for path in README.txt anna.lua.bak fay.py gus.zip 'hal.*' 'ivo.*' pipe; do
        matches stderr "class/$path is no opponent, and does not play: ."
    done
    same "$(wc -l <stderr)" 7
}

test_every_broken_entry_is_named_and_can_be_skipped() {
    entry class/one.lua
    entry class/twins/a.lua
    entry class/twins/b.lua
    entry class/typo/bot.lua 'local = 1'
    echo 'return {}' >class/typo/aim.lua
    echo 'return {' >class/open.lua.txt
    echo 'error("at once")' >class/raises.lua
    ln -s one.lua class/copycat.lua
    mkdir class/thief
    ln -s ../one.lua class/thief/main.lua
    expect 2 match class hunter --games 2
    matches stderr '^class/open.lua.txt:[0-9]'
    matches stderr '^class/raises.lua:1: .*at once'
    matches stderr '^class/typo/bot.lua:3: '
    has stderr 'class/twins: it has 2 opponents; call the one to play main.lua'
    has stderr 'class/copycat.lua: it is a link to another entry'
    has stderr 'class/thief/main.lua: it is a link out of its folder'
    has stderr '6 broken scripts; --skip-broken'
    expect 0 match random class/ hunter --gauntlet --skip-broken --games 4 --json
    same "$(jq -c '[.games, (.players[] | [.name, .wins + .losses])]' stdout)" \
        '[8,["random",8],["one",4],["hunter",4]]'
    holds '.players | all(.cost.instructions > 0 and .score_low <= .score and .score <= .score_high)'
    expect 2 match class/raises.lua class hunter --gauntlet --skip-broken
    expect 2 match class --skip-broken
    has stderr 'two scripts or more'
}

test_an_entry_sees_only_its_own_the_teachers_and_the_shipped_modules() {
    mkdir -p class/common class/kim
    entry class/anna.lua
    echo 'return {fire = function() error("sabotage") end}' >class/hunter.lua
    echo 'return require "hunter"' >class/heir.lua
    echo 'return require "anna"' >class/leech.lua
    echo 'return require "kim.aim"' >class/spy.lua
    echo 'return function(list) return list[#list] end' | tee class/common/last.lua >class/kim/aim.lua
    script class/kim/main.lua 'return require("aim")(view.targets)'
    script class/pupil.lua 'return require("last")(view.targets)'
    expect 0 match class --modules class/common --skip-broken --games 2 --json --save f.yaml
    names 'anna,heir,hunter (not shipped),kim,pupil'
    holds '[.players[].forfeits] == [0, 0, 8, 0, 0]'
    matches stderr '^class/leech.lua:1: .*anna.* --modules'
    matches stderr '^class/spy.lua:1: .*kim.aim'
    lacks stderr class/common
    rm -r class
    expect 0 seabattle verify --rerun f.yaml
    expect 2 match random hunter --modules .
}

test_an_entry_goes_by_its_files_name() {
    mkdir class
    local name
    for name in anna eve $'admiral\u200b' $'hunt\u0435r' адмирал; do
        echo 'return {name = "anna", fire = function(view) return view.targets[1] end}' >"class/$name.lua"
    done
    expect 0 match class --games 1 --json
    names $'admiral\u200b (not shipped),anna,eve,hunt\u0435r (not shipped),адмирал'
}

test_a_guessable_seed_does_not_give_the_fleets_away() {
    entry class/anna.lua
    entry class/bo.lua
    seeds() { match "$@" --seed 1 --games 6 --save f.yaml --force >/dev/null && grep ^seed f.yaml; }
    seeds class >contest
    seeds class --jobs 1 | cmp - contest
    # What an entrant can try at home, with no rival's source.
    seeds class/anna.lua random >guesses
    seeds class/anna.lua class/bo.lua >>guesses
    echo '-- mine' >>class/bo.lua
    seeds class >>guesses
    same "$(sort -u contest | wc -l)" 3
    same "$(comm -12 <(sort contest) <(sort guesses))" ""
}

test_an_entry_that_keeps_running_away_is_cheap_in_any_jobs_and_shards() {
    entry class/anna.lua
    entry class/endless.lua 'while true do end'
    entry class/hoarder.lua 'local all = {} while true do all[#all + 1] = {} end'
    entry class/moody.lua 'if math.random(40) == 1 then while true do end end'
    local contest=(class --games 40 --seed 1 --instructions 5M --memory 4M)
    expect 0 match "${contest[@]}" --jobs 1 --save whole.yaml --json
    same "$(grep -oP '^seabattle: \K\w+(?= keeps overrunning)' stderr | xargs)" 'endless hoarder moody'
    holds '.players[0].forfeits == 0 and .players[3].forfeits > 0 and .players[3].wins > 80'
    holds '.players[1].forfeits_by_reason.budget > 80 and all(.players[]; .cost.instructions < 100000)'
    expect 0 seabattle verify --rerun whole.yaml --json
    same "$(jq -r .rerun stdout | sort -u)" same
    match "${contest[@]}" --jobs 3 --shard 1/2 --save 1.yaml &>/dev/null
    match "${contest[@]}" --jobs 2 --shard 2/2 --save 2.yaml &>/dev/null
    diff <(grep ^digest whole.yaml | sort) <(grep -h ^digest 1.yaml 2.yaml | sort)
    head -c 5000 whole.yaml >cut.yaml
    expect 0 match "${contest[@]}" --save cut.yaml --resume
    cmp cut.yaml whole.yaml
}

test_a_late_entry_joins_without_the_other_games_being_played_again() {
    entry class/anna.lua
    entry class/carlos.lua 'print("playing")'
    entry class/erik.lua
    match class --games 6 --save f.yaml &>/dev/null
    cp f.yaml before.yaml
    entry class/bo.lua 'local late = 1'
    entry class/dana/bot.lua 'local late = 2'
    echo 'broken since' >class/anna.lua
    rm class/erik.lua
    expect 0 match class --games 6 --save f.yaml --resume --json --log log
    has stderr "class/bo.lua joins the contest late"
    names anna,carlos,erik,bo,dana
    holds '.games == 60 and all(.players[]; .wins + .losses == 24)'
    cmp -n "$(wc -c <before.yaml)" before.yaml f.yaml
    same "$(cut -d ' ' -f 2 log | uniq | wc -l)" 12
    expect 0 seabattle verify --rerun f.yaml

    head -c -5000 f.yaml >cut.yaml
    expect 0 match class --games 6 --save cut.yaml --resume
    cmp cut.yaml f.yaml
    expect 0 match class --games 8 --save f.yaml --resume --json
    holds '.games == 80 and all(.players[]; .wins + .losses == 32)'
    local figures='[.players[] | [.name, .wins, .elo_low]] | sort'
    same "$(seabattle standings f.yaml --json | jq -c "$figures")" "$(jq -c "$figures" stdout)"
    expect 0 match class --games 8 --save f.yaml --resume
    has stderr 'holds 80 of 80 games'
    entry other/fay.lua 'local other'
    expect 2 match other --games 8 --save f.yaml --resume
    has stderr 'none of these players'
}

test_a_contest_that_stopped_early_resumes_with_any_of_its_lists() {
    local name
    for name in a b c; do
        entry "class/$name.lua"
    done
    match class --games 2 --save whole.yaml >/dev/null
    awk '/^---/ { game++ } game < 3' whole.yaml >f.yaml
    entry class/d.lua
    expect 0 match class --games 2 --save f.yaml --resume
    rm class/d.lua
    expect 0 match class --games 2 --save f.yaml --resume
    has stderr 'holds 12 of 12 games'
}

test_a_late_namesake_plays_even_if_it_sorts_first() {
    entry class/anna.lua
    entry class/bo.lua 'local other'
    match class --games 2 --save f.yaml &>/dev/null
    entry class/anna/main.lua 'error("the newcomer")'
    expect 0 match class --games 2 --save f.yaml --resume --json
    has stderr "class/anna/main.lua joins the contest late, as 'anna (2)'"
    holds '[.players[].forfeits] == [0, 0, 4]'
    expect 0 match class --games 4 --save f.yaml --resume --json
    names 'anna,bo,anna (2)'
    holds '[.players[].forfeits] == [0, 0, 8]'
}

test_a_file_that_has_only_runaways_resumes() {
    entry class/a.lua 'while true do end'
    entry class/b.lua 'repeat until false'
    entry class/c.lua
    local shard=(class --games 2 --seed 1 --instructions 1M --shard 1/3 --save f.yaml --resume)
    expect 0 match "${shard[@]}"
    expect 0 match "${shard[@]}"
    has stderr 'holds 2 of 2 games'
    expect 2 match "${shard[@]}" --instructions 2M
}

test_a_gauntlet_rates_each_against_the_first() {
    entry class/broken.lua 'error("no")'
    expect 0 match hunter density admiral class --gauntlet --games 40 --seed 1 --save f.yaml --json
    holds '.players[0].elo == 0 and .players[3].elo == null and .players[3].elo_high < -200'
    holds 'all(.players[1, 2]; (.elo - 400 * (.wins / .losses | log10) | fabs) < 0.01)'
    expect 0 seabattle standings f.yaml
    has stdout 'Elo is against hunter.'
    expect 0 match class/broken.lua hunter random --gauntlet --games 10 --json
    holds 'all(.players[1, 2]; .elo_low > 0)'
}

run_tests
