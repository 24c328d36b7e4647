#!/usr/bin/env bash
# The shipped scripts play every kind of rule legally, and waste no shot on known water.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

SCRIPTS=("$BUILD"/generated/bundles/*.lua "$ROOT/scripting/template.lua")

# Known water is a legal target, so watched.lua is the script with an error for shooting there.
watch() {
    {
        echo 'local bot = (function()'
        cat "$1" - <<'LUA'
end)()
local fire = bot.fire
bot.fire = function(view)
  local marks = sea.copy(view).enemy
  local volley = fire(view)
  for _, cell in ipairs(type(volley) == "table" and volley or { volley }) do
    assert(marks[cell] == "unknown" or marks[cell] == "revealed", "shot at " .. marks[cell])
  end
  return volley
end
return bot
LUA
    } >watched.lua
}

plays_every_variant() {
    watch "$1"
    expect 0 seabattle bot check watched.lua --seed 1 --save faults
}

plays_with_handicaps_and_limits() {
    local settings
    watch "$1"
    while IFS='|' read -ra settings; do
        expect 0 seabattle bot check watched.lua "${settings[@]}" --games 4 --seed 1 --save faults
    done <<'RULES'
russian|--set|salvo={a: 3, b: false}|--set|shoot_again={a: false, b: true}
russian-mines|--set|salvo=enemy_ships
russian-salvo|--set|shots={a: 35, b: 8}
salvo-totals|--set|salvo=enemy_ships|--set|shots=41
hasbro-official|--set|shots=1
RULES
}

# clears SCRIPT SETTING...: sinks a whole fleet, within the default budget.
clears() {
    local script=$1 setting settings=()
    for setting in "${@:2}"; do
        settings+=(--set "$setting")
    done
    expect 0 seabattle bot bench "$script" russian "${settings[@]}" --games 1 --seed 1 --json
    has stdout '"cleared": 1,'
}

plays_the_largest_games() {
    local hundred long
    hundred=$(printf '4, 3, 2, 2, 1, 1, 1, 1, 1, 1, %.0s' {1..10})
    long=$(seq -s ', ' 26 -2 2)
    watch "$1"
    clears "$1" grid=26x26 "fleet=[${hundred%, }]" salvo=ships
    clears "$1" grid=26x26 "fleet=[$long]" touching=any salvo=200
    expect 0 seabattle match russian watched.lua random --games 2 --seed 1 --json \
        --set grid=26x26 --set "fleet=[${hundred%, }]" --set salvo=676
    lacks stdout '"forfeits": 1'
    lacks stdout '"forfeits": 2'
}

for script in "${SCRIPTS[@]}"; do
    name=$(basename "$script" .lua)
    eval "test_${name}_plays_every_variant() { plays_every_variant ${script@Q}; }"
    eval "test_${name}_plays_with_handicaps() { plays_with_handicaps_and_limits ${script@Q}; }"
    eval "test_${name}_plays_the_largest_games() { plays_the_largest_games ${script@Q}; }"
done

test_a_shot_at_known_water_is_noticed() {
    cat >wasteful.lua <<'LUA'
return {
  fire = function(view)
    for cell, mark in pairs(view.enemy) do
      if mark == "water" then return cell end
    end
    return view.targets[1]
  end,
}
LUA
    expect 0 seabattle bot check wasteful.lua russian --seed 1 --save faults
    watch wasteful.lua
    expect 1 seabattle bot check watched.lua russian --seed 1 --save faults
    cat stdout stderr >report
    has report 'shot at water'
}

# The C library's results for these may differ between machines, and so would the games.
test_no_script_depends_on_libm() {
    sed 's/--.*//' "${SCRIPTS[@]}" >code
    has code math.random
    expect 1 grep -E '\^|math\.(exp|log|a?sin|a?cos|a?tan)' code
}

run_tests
