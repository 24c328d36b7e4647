#!/usr/bin/env bash
# Usage: tests/bench/opponents.sh [PART...]
# The opponents' strength, with 95% intervals. The parts are simple, density, admiral and matches;
# all of them take about forty minutes of CPU. SHARE=10 plays a tenth of the games.
# No opponent was tuned on this seed.
set -euo pipefail
root=$(dirname "$0")/../..
seabattle=${SEABATTLE_BUILD:-$root/build/dev}/seabattle
seed=2026
share=${SHARE:-1}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# report KIND LABEL TARGET: of the run whose output is in the folder.
report() {
    /usr/bin/python3 - "$folder" "$@" <<'PYTHON'
import json, re, sys
folder, kind, label, target = sys.argv[1:]
run = json.load(open(f"{folder}/json"))
if kind == "shots":
    assert run["cleared"] == run["games"], run
    seconds = sum(map(float, open(f"{folder}/time").read().split()))
    move = 1000 * seconds / run["games"] / run["mean_volleys"]
    slowest = re.search(r"slowest ([\d.]+)", open(f"{folder}/stderr").read())[1]
    figure = f"{run['mean_shots']:.2f} ± {run['ci95']:.2f} shots"
    timing = f"; {move:.2f} ms of CPU a move, the slowest {float(slowest):.0f} ms by the clock"
else:
    assert not any(player["forfeits"] for player in run["players"]), run
    first = run["players"][0]
    low, high = (bound if first[key] is None else 1 / (1 + 10 ** (-first[key] / 400))
                 for key, bound in (("elo_low", 0), ("elo_high", 1)))
    figure, timing = f"wins {first['wins'] / run['games']:.1%} ({low:.1%} to {high:.1%})", ""
goal = f" (target: {target})" if target else ""
print(f"{label}: {figure} in {run['games']:,} games{goal}{timing}")
PYTHON
}

# shots BOT VARIANT GAMES [TARGET]
shots() {
    local TIMEFORMAT='%U %S'
    { time "$seabattle" bot bench "$1" "$2" --games $(($3 / share)) --seed $seed --json \
        >"$folder/json" 2>"$folder/stderr"; } 2>"$folder/time"
    report shots "$1, $2" "${4:-}"
}

# wins BOT OTHER VARIANT PAIRS [TARGET]
wins() {
    "$seabattle" match "$3" "$1" "$2" --games $((2 * ($4 / share))) --seed $seed --json \
        >"$folder/json"
    report wins "$1 against $(basename "$2" .lua), $3" "${5:-}"
}

parts=("$@")
((${#parts[@]} > 0)) || parts=(simple density admiral matches)
for part in "${parts[@]}"; do
    case $part in
    simple)
        for bot in random hunter; do
            for variant in russian classic hasbro; do
                shots $bot $variant 5000
            done
        done
        ;;
    density)
        shots density russian 20000 'at most 56.3'
        shots density classic 20000 'at most 39.2'
        shots density hasbro 2000
        ;;
    admiral)
        shots admiral russian 10000 'at most 55.5'
        shots admiral classic 8000 'at most 38.3'
        shots admiral hasbro 6000 'under 44.0'
        ;;
    matches)
        wins admiral density russian 1000 'at least 65%'
        wins admiral "$root/tests/bots/exploiter.lua" russian 1000 'at least 55%'
        wins density hunter russian 500
        ;;
    *)
        echo "no part is called $part" >&2
        exit 2
        ;;
    esac
done
