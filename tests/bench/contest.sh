#!/usr/bin/env bash
# What an opponent in Python costs, and what publishing a contest does. The figures are by the clock,
# so they need a quiet machine with two cores.
set -euo pipefail
seabattle=$(realpath "${SEABATTLE_BUILD:-$(dirname "$0")/../../build/dev}")/seabattle
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# Prints seconds by the clock, seconds of CPU, and the most megabytes held.
measure() {
    /usr/bin/time -f '%e %U %S %M' "$@" 2>&1 >/dev/null | awk 'END { print $1, $2 + $3, int($4 / 1024) }'
}
calc() { awk "BEGIN { printf \"%.2f\", $1 }"; }

programs() {
    cat >bot.py <<'PYTHON'
import json, sys
for line in sys.stdin:
    message = json.loads(line)
    print(json.dumps(message["view"]["targets"][0] if message["call"] == "fire" else None), flush=True)
PYTHON
    local python=/usr/bin/python3 games=(--games 1000 --seed 1) alone one_core two_cores half two_programs
    "$seabattle" bot bench "exec:tee lines | $python bot.py" "${games[@]}" --jobs 1 &>/dev/null
    read -r alone _ < <(measure $python bot.py <lines)
    read -r one_core _ < <(measure taskset -c 0 "$seabattle" bot bench "exec:$python bot.py" "${games[@]}")
    read -r two_cores _ < <(measure taskset -c 0,1 "$seabattle" bot bench "exec:$python bot.py" "${games[@]}")
    # Two programs share nothing, so they show what this machine's second core can give at all.
    two_programs=$({ measure $python bot.py <lines & measure $python bot.py <lines; } | sort -n | awk 'END { print $1 / 2 }')
    half=$(calc "$alone / $one_core")
    echo "A program on one core: $(calc "$(wc -l <lines) / $one_core / 1000") thousand calls a second," \
        "$half of its rate from a file (target: 0.5)"
    echo "Two cores: $(calc "$one_core / $two_cores") times that (target: 2; two separate programs" \
        "reach $(calc "$alone / $two_programs"))"
}

publishing() {
    local entry games seconds cpu megabytes
    mkdir class
    for entry in {1..30}; do
        echo "return {fire = function(view)
            return view.targets[math.random(math.min($((entry * 3)), #view.targets))] end}" >"class/$entry.lua"
    done
    for games in 24 230; do
        "$seabattle" match russian class --games $games --seed 1 --save games.yaml --resume &>/dev/null
        read -r seconds cpu megabytes < <(measure "$seabattle" standings games.yaml --html site --force)
        echo "Publishing $((games * 435)) games of 30 entries: $seconds s ($cpu s of CPU)," \
            "$(du -sm site | cut -f 1) MB written, $megabytes MB held (target: 60 s, 50 MB, flat)"
    done
}

for part in ${1:-programs publishing}; do "$part"; done
