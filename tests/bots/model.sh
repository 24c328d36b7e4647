#!/usr/bin/env bash
# The model in tools/fit must score cells as admiral does, or a fit would be for another script.
# They part on a shot in about one game of ten, so try another seed if a new fit fails here once.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

RUSSIAN='"A1-A4", "A6-A8", "C1-E1", "G1-H1", "J1-J2", "E5-E6", "H8", "C10", "J5", "F10"'
CLASSIC='"A1-A5", "C2-F2", "J4-J6", "D7-F7", "H9-H10"'

# Prints a line for each shot, as model.c reads them. `unpassed` depends on the draws, and is left out.
write_probe() {
    cat >probe.lua <<'LUA'
local admiral, terms = require("admiral"), require("tactics.terms")
local NAMES = { "chance", "wound", "sinks", "shortest", "clears", "spared", "spoils", "overlap",
  "busy", "open_sides", "lattice", "plan", "beside", "mines", "corner", "rim", "untaken_sides",
  "untaken_around" }
local chance, heard = terms.chance, {}
function terms.chance(scene)
  local weights, sums = sea.map(), { #NAMES }
  for item = 1, #weights do weights[item] = (1 + (item - 1) % 7) * scene.open[item] end
  for k, name in ipairs(NAMES) do
    local term = (k == 1 and chance or terms[name])(scene)
    sums[k + 1] = ("%.5g"):format(term and term:sum(weights) or 0)
  end
  heard[#heard + 1] = table.concat(sums, " ")
  return chance(scene)
end
local function fire(view)
  heard = {}
  local volley = admiral.fire(view)
  for shot, cell in ipairs(volley) do
    local x, y = sea.xy(cell)
    print(("shot %d %d %d %s"):format(shot == 1 and 1 or 0, x, y, heard[shot] or 0))
  end
  return volley
end
return { api = 2, fire = fire, reveal = admiral.reveal }
LUA
}

# agrees MIX SIZES TOUCHING SHIPS MINES VARIANT...: through a game against that fleet.
agrees() {
    local numbers
    read -ra numbers < <(grep -A1 "^  $1 = " "$ROOT/scripting/opponents/tactics/fitted.lua" |
        grep -oP '(crowding|odds|covered|probed) = \K[0-9.]+' | xargs)
    write_probe
    cat >fixed.lua <<LUA
local function place()
  for _, piece in ipairs({ $4, $5 }) do
    local x, y = sea.xy(sea.cells(piece)[1])
    print(("piece %d %d %d"):format(x, y, piece:match("^(%a).*%-%1") and 1 or 0))
  end
  return { $4 }, { $5 }
end
return { api = 2, place = place, fire = function() end }
LUA
    expect 0 seabattle bot bench fixed.lua "${@:6}" --hiding --shooter probe.lua --games 1 \
        --seed 1 --log heard
    { grep -oP 'piece \K.*' heard && grep -oP 'shot \K.*' heard; } >lines
    expect 0 fit-model-check "$2" "$(wc -w <<<"$5")" "$3" "${numbers[@]}" <lines
    (($(<stdout) > 400)) || fail "only $(<stdout) sums were compared"
}

test_the_russian_fleet() {
    agrees boats 4332221111 none "$RUSSIAN" '' russian
}

test_mines() {
    agrees boats_mines 4332221111 none "$RUSSIAN" '"C3", "H4", "J10"' russian-mines
}

test_salvos() {
    agrees boats_salvo 4332221111 none "$RUSSIAN" '' russian-salvo
}

test_the_classic_fleet() {
    agrees apart 54332 none "$CLASSIC" '' classic
}

test_ships_that_may_touch() {
    agrees touching 54332 any "$CLASSIC" '' classic --set touching=any
}

run_tests
