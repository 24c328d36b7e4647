#!/usr/bin/env bash
# Options, modules, memory, series and notes.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

SMALL=(classic --set grid=6x6 --set 'fleet=3,2')

expect_json() { jq -e "$1" "$2" >/dev/null || fail "not so: $1"; }

# script FILE FIELDS [BODY]: an opponent that runs BODY, and then fires at the first open cell.
script() {
    printf '%s\n' "return {$2 fire = function(view) ${3:-}" \
        '  return view.targets[1] end}' >"$1"
}

test_options_are_typed_named_and_recorded() {
    script bot.lua 'options = {depth = 2.0, bold = false, style = {"calm", "007"}},' \
        'local o = view.options if #view.history < 3 then print(math.type(o.depth), o.depth, o.bold, o.style) end'
    expect 0 seabattle match "${SMALL[@]}" 'bot.lua:style=007,bold=Yes,depth=1.5' bot.lua --games 1 \
        --save game.yaml --log log --json
    same "$(jq -r '.players[0].name' stdout)" 'bot:bold=true,depth=1.5,style=007'
    matches log 'float.1\.5.true.007'
    has game.yaml 'api: 3'
    has game.yaml 'options: {bold: "true", depth: "1.5", style: "007"}'
    expect 0 seabattle verify --rerun game.yaml
    sed 's/depth: "1.5"/depth: "2"/' game.yaml >changed.yaml
    expect 1 seabattle verify changed.yaml
    sed 's/^seabattle: 3/seabattle: 1/' game.yaml >old.yaml
    expect 1 seabattle verify old.yaml
    has stdout "write 'seabattle: 3'"

    expect 0 seabattle match "${SMALL[@]}" bot.lua random --games 2 --save plain.yaml --log log --force
    matches log 'float.2\.0.false.calm'
    lacks plain.yaml 'options: {bold'
    expect 0 seabattle match "${SMALL[@]}" bot.lua:depth=3 random --games 1 --log log --force
    matches log 'float.3\.0.false.calm'
}

test_bad_options_are_refused() {
    script bot.lua 'options = {depth = 2, risk = 0.5, bold = false, way = {"up", "down"}},'
    local typed cause
    while IFS='|' read -r typed cause; do
        expect 2 seabattle bot bench "$typed"
        has stderr "$cause"
    done <<'CASES'
bot.lua:dept=3|the nearest is 'depth'
bot.lua:depth=deep|must be a whole number
bot.lua:depth=2.5|must be a whole number
bot.lua:depth=99999999999999999999|must be a whole number
bot.lua:risk=high|must be a number
bot.lua:bold=2|must be true or false
bot.lua:depth=1,depth=2|given twice
bot.lua:way=left|one of up,down
bot.lua:depth|KEY=VALUE
random:depth=1|declares no options
CASES
    expect 2 seabattle bot bench "bot.lua:depth=$(printf '1%.0s' {1..2000})"
    has stderr "past the limit"
    script table.lua 'options = {depth = {}},'
    expect 2 seabattle bot bench table.lua
    cp bot.lua 'whole:name=1'
    expect 0 seabattle bot bench 'whole:name=1' --games 1
}

test_modules_are_embedded_and_hashed() {
    mkdir -p bots/tools
    printf '\xEF\xBB\xBFreturn {pick = require("tools.last")}\r\n' >bots/aim.lua
    echo 'return function(list) return list[#list] end' >bots/tools/last.lua
    echo 'return {fire = function(view) return require "aim".pick(view.targets) end}' >bots/bot.lua
    expect 0 seabattle match "${SMALL[@]}" bots/bot.lua random --games 4 --seed 1 --save games.yaml
    expect 0 seabattle match "${SMALL[@]}" bots/bot.lua random --games 2 --save bare.yaml --no-source
    has games.yaml 'fires F6'
    same "$(grep -c '^seabattle: 3' games.yaml)" 4
    expect 1 seabattle verify --rerun bare.yaml
    expect 0 seabattle verify --rerun bare.yaml --bot bots/bot.lua
    echo '-- changed' >>bots/tools/last.lua
    expect 1 seabattle verify --rerun bare.yaml --bot bots/bot.lua
    rm -r bots
    expect 0 seabattle verify --rerun games.yaml
    sed 's/list\[#list\]/list[1]/' games.yaml >changed.yaml
    expect 1 seabattle verify changed.yaml
}

test_modules_come_from_nowhere_above_the_folder() {
    mkdir bots
    echo 'return {}' >secret.lua
    ln -s ../secret.lua bots/link.lua
    local name
    for name in ../secret "$PWD/secret" secret link; do
        echo "require '$name' return {fire = print}" >bots/bot.lua
        expect 2 seabattle bot bench bots/bot.lua
    done
    has stderr "link out of the script's folder"
    echo 'local base = require "hunter" return {fire = base.fire}' >bots/bot.lua
    expect 0 seabattle bot bench bots/bot.lua --games 2 --json
    same "$(jq .cleared stdout)" 2
}

test_an_old_script_has_none_of_it() {
    echo 'return {}' >near.lua
    printf '%s\n' 'local hint = [[require "near"]] -- not of the new api' \
        'return {api = 1, options = 5, finish = error, fire = function(view)' \
        'assert(view.options == nil and view.memory == nil and not require and not sea.note)' \
        'return view.targets[1] end}' >old.lua
    expect 0 seabattle match "${SMALL[@]}" old.lua random --games 2 --save games.yaml --json
    same "$(jq '.players[0].forfeits' stdout)" 0
    same "$(<stderr)" ""
    has games.yaml 'api: 1'
}

# Its memory counts the games, with bytes that no text may hold. It fires by that count.
counter() {
    printf '%s\n' 'return {fire = function(view)' \
        '  return view.targets[#(view.memory or "") % #view.targets + 1] end,' \
        'finish = function(view) print(#(view.memory or ""), view.result, #view.enemy_ships)' \
        "  return (view.memory or \"\") .. $2 end}" >"$1"
}

test_a_series_keeps_memory_in_any_number_of_jobs_and_parts() {
    counter text.lua '"\""'
    counter bytes.lua '"\255"'
    local match=(seabattle match "${SMALL[@]}" text.lua bytes.lua random --series 5 --games 12 --seed 1)
    expect 0 "${match[@]}" --jobs 1 --save one.yaml --log log --json
    mv stdout one.json
    same "$(grep ' text:' log | head -n 6 | grep -oP ': \K\d' | xargs)" '0 1 2 3 4 0'
    matches log 'text: 0.(won|lost).2$'
    has one.yaml 'memory_hex: "ffff"'
    expect 0 seabattle verify --rerun one.yaml
    expect 0 "${match[@]}" --jobs 3 --save three.yaml
    cmp one.yaml three.yaml
    local size
    for size in 3000 9001 20002; do
        head -c $size one.yaml >cut.yaml
        expect 0 "${match[@]}" --save cut.yaml --resume --json
        cmp one.yaml cut.yaml
        cmp one.json stdout
    done
    expect 0 "${match[@]}" --shard 1/2 --save first.yaml
    expect 0 "${match[@]}" --shard 2/2 --save second.yaml
    expect 0 seabattle standings second.yaml first.yaml --json
    local figures='[.players[] | [.name, .wins, .elo_low, .score_high]] | sort'
    same "$(jq -c "$figures" stdout)" "$(jq -c "$figures" one.json)"
    expect 0 "${match[@]}" --game 4 --save fourth.yaml
    has one.yaml "$(grep '^digest' fourth.yaml)"
    expect 2 seabattle match "${SMALL[@]}" text.lua bytes.lua random --games 12 --save one.yaml --resume

    expect 0 seabattle match "${SMALL[@]}" text.lua bytes.lua --games 4 --save pairs.yaml
    lacks pairs.yaml ' memory: "'
}

test_any_memory_within_the_limit_is_saved_exactly() {
    local memory
    for memory in '""' '(" "):rep(16384)' '"a\\\n\n: #\"" ' '("\0\r"):rep(8192)'; do
        script bot.lua "finish = function() return $memory end," \
            "assert(view.memory == nil or view.memory == $memory) if view.memory then return view.targets[#view.targets] end"
        expect 0 seabattle match "${SMALL[@]}" bot.lua random --series 2 --games 2 --save game.yaml --force
        same "$(<stderr)" ""
        matches game.yaml ' memory(_hex)?: "'
        expect 0 seabattle verify --rerun game.yaml
    done
}

test_a_fault_in_finish_is_reported_and_changes_no_result() {
    local body
    for body in 'error("late")' 'return 5' 'return ("x"):rep(16385)' 'while true do end'; do
        script bot.lua "finish = function() $body end,"
        expect 0 seabattle match "${SMALL[@]}" bot.lua random --series 2 --games 2 --instructions 1M --json
        same "$(jq '.players[0].forfeits' stdout)" 0
        has stderr 'bot.lua:1:'
    done
    expect 1 seabattle bot check bot.lua --instructions 1M
}

test_notes_are_saved_on_request_and_stay_out_of_the_digest() {
    script bot.lua '' 'sea.note("first:") sea.note("\27[2J<b>") sea.heat({A1 = 2, B1 = 1, C1 = 0/0})'
    local match=(seabattle match "${SMALL[@]}" bot.lua random --games 2 --seed 1)
    expect 0 "${match[@]}" --save bare.yaml
    expect 0 "${match[@]}" --save noted.yaml --notes
    lacks bare.yaml 'notes:'
    matches noted.yaml '^  - \{event: [34], text: "first: \?\[2J<b>", heat: "99 50 0 0 '
    diff bare.yaml <(grep -vE '^notes:|^  - \{event' noted.yaml)
    expect 0 seabattle verify --rerun noted.yaml
    expect 0 seabattle replay noted.yaml --plain
    has stdout 'first: ?[2J<b>'
}

test_one_huge_value_does_not_flatten_a_heat_map() {
    script bot.lua '' 'sea.heat({A1 = 1e9, B1 = 1e5, C1 = 4, D1 = 2, E1 = 1, F1 = 1e-9, A2 = 3, B2 = 1/0})'
    expect 0 seabattle match "${SMALL[@]}" bot.lua random --games 1 --save noted.yaml --notes
    has noted.yaml 'heat: "99 84 18 9 4 1'
}

test_a_script_that_fails_as_it_loads_is_warned_of_first() {
    echo 'error("at once")' >raises.lua
    expect 0 seabattle match "${SMALL[@]}" raises.lua random --games 2
    head -n 1 stderr | grep -q 'raises.lua:1: warning: .*at once'
}

test_draws_are_half_points() {
    script same.lua 'place = function() return {"A1-C1", "A3-B3"} end,'
    expect 0 seabattle match "${SMALL[@]}" same.lua same.lua --set equal_turns=true --games 4 --save games.yaml --json
    same "$(jq -c '.players[0] | [.wins, .draws, .losses, .score, .elo]' stdout)" '[0,4,0,0.5,0]'
    expect 0 seabattle standings games.yaml
    matches stdout 'Draws.*Losses'
    expect 2 seabattle match "${SMALL[@]}" same.lua same.lua --set equal_turns=true --set totals=true \
        --games 4 --save games.yaml --resume
}

test_a_script_remembers_each_person_unless_there_is_a_seed() {
    counter bot.lua '"x"'
    game() {
        printf '%s\n' {A..F}{1..6} | expect 0 seabattle play "${SMALL[@]}" --vs bot.lua --fleet auto \
            --save game.yaml --force "$@"
    }
    game --name Kim
    has stdout 'remembers'
    lacks game.yaml ' memory: "'
    game --name Kim --seed 1
    lacks game.yaml ' memory: "'
    lacks stdout 'remembers'
    game --name Kim
    has game.yaml 'memory: "x"'
    expect 0 seabattle verify --rerun game.yaml
    game --name Alex
    lacks game.yaml ' memory: "'
    game --name Kim --set touching=any
    lacks game.yaml ' memory: "'

    expect 0 seabattle play "${SMALL[@]}" --vs bot.lua --fleet auto --name Kim --save left.yaml
    printf '%s\n' {A..F}{1..6} | expect 0 seabattle play --resume left.yaml
    expect 0 seabattle play --resume left.yaml
    game --name Kim
    has game.yaml 'memory: "xxx"'
    game --name Kim --forget
    lacks game.yaml ' memory: "'
}

test_a_game_goes_on_where_no_memory_can_be_kept() {
    counter bot.lua '"x"'
    touch data
    expect 0 seabattle play "${SMALL[@]}" --vs bot.lua --fleet auto --save game.yaml <<<resign
    has stderr 'will not remember'
    lacks stdout 'remembers'
}

test_a_module_is_found_however_it_is_required_and_may_declare_the_api() {
    local text
    script base.lua ''
    for text in 'return require "hunter"' '--[[ Mine ]] return require [[base]]' \
        'local dash = " --" return require("base")'; do
        echo "$text" >bot.lua
        expect 0 seabattle match "${SMALL[@]}" bot.lua random --games 1 --json
        expect_json '.players[0].forfeits == 0' stdout
    done
}

test_an_option_that_could_never_be_set_is_refused() {
    script bot.lua 'options = {["max-depth"] = 2},'
    expect 2 seabattle match "${SMALL[@]}" bot.lua random --games 1
    script bot.lua 'options = {depth = 2, sum = {"a", "b=c"}},'
    expect 2 seabattle match "${SMALL[@]}" bot.lua:depth=1e999 random --games 1
    expect 0 seabattle match "${SMALL[@]}" bot.lua:sum=b=c random --games 1
}

test_no_output_replaces_a_script_that_plays() {
    script bot.lua 'options = {depth = 2},'
    cp bot.lua kept.lua
    expect 2 seabattle match "${SMALL[@]}" bot.lua:depth=3 random --games 1 --force --save bot.lua
    expect 2 seabattle play --vs bot.lua --force --log ./bot.lua
    has stderr 'would be lost'
    cmp bot.lua kept.lua
}

test_no_output_replaces_a_module_an_entry_a_variant_or_a_fleet() {
    mkdir -p class/parts
    echo 'return require("random").fire' >class/parts/aim.lua
    echo 'return { fire = require("parts.aim") }' | tee class/a.lua >class/b.lua
    echo 'not Lua' >class/broken.lua
    echo 'grid: 10x10' >class/rules.yaml
    echo 'A1-A4' >class/fleet.txt
    cp -r class kept
    local command
    while read -ra command; do
        expect 2 seabattle "${command[@]}" --force </dev/null
        has stderr 'would be lost'
        diff -r class kept
    done <<'COMMANDS'
match russian class --skip-broken --games 1 --save class/b.lua
match russian class --skip-broken --games 1 --save class/broken.lua
match russian class/a.lua random --games 1 --log class/parts/aim.lua
match class/rules.yaml random random --games 1 --save class/rules.yaml
bot bench class/a.lua --games 1 --log class/parts/aim.lua
bot exploit class/a.lua --games 1 --rival class/a.lua
bot check class/a.lua --games 1 --log class/parts/aim.lua
bot check random class/rules.yaml --games 1 --log class/rules.yaml
play --plain --vs class/a.lua --save class/parts/aim.lua
play --plain --fleet class/fleet.txt --save class/fleet.txt
play class/rules.yaml --plain --log class/rules.yaml
COMMANDS
}

run_tests
