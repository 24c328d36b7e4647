#!/usr/bin/env bash
# Usage: tests/bench/opponents.sh [PART...]
# The opponents' speed, and their strength with 95% intervals. The parts are speed, shots, fewest,
# rules, rivals, fleets and student; the last three are for VARIANTS. All of them take about an hour
# and a half of CPU. SHARE=10 plays a tenth of the games, and SEARCH=N gives `bot exploit` N of them.
# No opponent was fitted on this seed.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
seabattle=$(realpath "${SEABATTLE_BUILD:-$root/build/dev}/seabattle")
seed=2026
share=${SHARE:-1}
read -ra variants <<<"${VARIANTS:-russian russian-mines russian-salvo}"
common=(--seed "$seed" --json --jobs "${JOBS:-$(nproc)}")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# run ARGUMENT...: leaves the results in the file json.
run() {
    "$seabattle" "$@" "${common[@]}" >json 2>stderr || { cat stderr >&2 && false; }
}

# say TEXT: a Python f-string, in which the results are `j` and its first player is `p`.
say() {
    /usr/bin/python3 -c "import json
j = json.load(open('json'))
assert not any(player['forfeits'] for player in j.get('players', [])), j
p = j.get('players', [j])[0]
print(f'''$1''', flush=True)"
}

# shots BOT VARIANT GAMES [TARGET]
shots() {
    run bot bench "$1" "$2" --games $(($3 / share))
    say "$1, $2: {j['mean_shots']:.2f} ± {j['ci95']:.2f} shots in {j['games']:,} \
games${4:+ (target: $4)}"
}

# wins BOT OTHER VARIANT TARGET [OPTION...]: of 2,000 games.
wins() {
    run match "$3" "$1" "$2" --games $((20 * (100 / share))) "${@:5}"
    say "$1 against $2, $3: {p['score']:.1%} ({p['score_low']:.1%} to {p['score_high']:.1%}) \
of {j['games']:,} games (target: $4)"
}

# Writes fixed-SHOOTER.lua for each shipped shooter, with the fleet that admiral does worst against.
find_fixed_fleet() {
    local fleet shooter games=100000 # about ten minutes
    [[ $1 != *salvo ]] || games=50000
    run bot exploit admiral "$1" --games "${SEARCH:-$((games / share))}"
    say "$1: {j['fleet']} lasts {j['mean_shots']:.1f} shots, \
and others {j['uniform_mean_shots']:.1f}"
    fleet=$(say "{j['fleet']}" | sed -E 's/[A-Z][-A-Z0-9]*/"&",/g; s/mines/}, {/')
    for shooter in density admiral; do
        echo "local bot = require('$shooter')
              return { api = 2, fire = bot.fire, reveal = bot.reveal,
                       place = function() return { $fleet } end }" >"fixed-$shooter.lua"
    done
}

# Writes the module that student.lua needs, from 10,000 of admiral's fleets.
study_fleets() {
    echo "return { api = 2, place = require('admiral').place, fire = function() end }" >hider.lua
    run match "$1" hider.lua hider.lua --games 5000 --no-source --save fleets.yaml --force
    /usr/bin/python3 - >studied.lua <<'PYTHON'
import collections, re
seen = collections.defaultdict(collections.Counter)
for fleet in re.findall(r"- [ab] places (.*?)(?: mines .*)?\n", open("fleets.yaml").read()):
    for ship in fleet.split():
        first, last = ship.split("-")[0], ship.split("-")[-1]
        cells = [f"{chr(x)}{y}" for x in range(ord(first[0]), ord(last[0]) + 1)
                 for y in range(int(first[1:]), int(last[1:]) + 1)]
        seen[len(cells)].update(cells)
print("return {")
for size, cells in seen.items():
    print(f"[{size}] = {{", *(f"{cell} = {count}," for cell, count in cells.items()), "},")
print("}")
PYTHON
    cp "$root/tests/bots/student.lua" .
}

# most VARIANT USUAL SALVO: the target for that variant.
most() {
    if [[ $1 == *salvo ]]; then echo "at most $3%"; else echo "at most $2%"; fi
}

fetch_first_admiral() {
    git -C "$root" show 3adba55:scripting/opponents/admiral.lua >first-admiral.lua
}

# seconds COMMAND...: of CPU.
seconds() {
    local TIMEFORMAT='%U + %S'
    { time "$@" >reference; } 2>&1
}

part_speed() {
    local first ours theirs
    fetch_first_admiral
    first=$(seconds run match russian first-admiral.lua first-admiral.lua --games 30)
    ours=$(seconds run match russian admiral admiral --games 300)
    say "admiral: {300 / ($ours):.0f} games a second, {10 * ($first) / ($ours):.1f} times the \
first release's script (target: 3)"
    ours=$(seconds run match russian density density --games 1000)
    say "density: {1000 / ($ours):.0f} games a second"
    [[ -n ${SEABATTLE_BASELINE:-} ]] || return 0
    theirs=$(seconds "$SEABATTLE_BASELINE" duel 10 10 4,3,3,2,2,2,1,1,1,1 1000 density)
    say "density: {2 * p['mean_shots'] / $(awk '{ print $3; exit }' reference) * ($theirs) / ($ours):.2f} \
of the reference's shots a second (target: 0.4)"
}

part_shots() {
    for bot in random hunter density admiral; do
        for variant in russian classic hasbro-sinkings; do
            shots $bot $variant 2000
        done
    done
}

part_fewest() {
    shots admiral:style=fewest russian 10000 'at most 55.4'
    shots admiral:style=fewest classic 10000 'at most 38.3'
    shots admiral:style=fewest hasbro-sinkings 10000 'under 43.9'
}

part_rules() {
    for variant in hasbro-official hasbro-sinkings salvo-totals russian-bent russian-blind \
        archipelago; do
        wins admiral density $variant 'over 50%'
        wins density hunter $variant 'over 50%'
        wins hunter random $variant 'over 50%'
    done
}

part_rivals() {
    fetch_first_admiral
    for variant in "${variants[@]}"; do
        wins density admiral "$variant" 'at most 35%'
        wins first-admiral.lua admiral "$variant" "$(most "$variant" 45 35)"
    done
}

part_fleets() {
    for variant in "${variants[@]}"; do
        find_fixed_fleet "$variant"
        wins fixed-density.lua admiral "$variant" "$(most "$variant" 60 65)"
        wins fixed-admiral.lua admiral "$variant" "$(most "$variant" 60 65)"
        wins fixed-admiral.lua admiral "$variant" 'at most 20% in series of ten' --series 10
    done
}

part_student() {
    for variant in "${variants[@]}"; do
        study_fleets "$variant"
        wins student.lua admiral "$variant" "$(most "$variant" 60 65)"
    done
}

(($# > 0)) || set -- speed shots fewest rules rivals fleets student
for part in "$@"; do
    declare -F "part_$part" >/dev/null || { echo "no part is called $part" >&2 && exit 2; }
    "part_$part"
done
