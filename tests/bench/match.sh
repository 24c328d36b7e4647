#!/usr/bin/env bash
# Whole Russian games of `random` against `random`, beside the reference program's one-sided games.
# The figure for two cores is by the clock, so it needs a quiet machine.
set -euo pipefail
build=${SEABATTLE_BUILD:-$(dirname "$0")/../../build/dev}
games=20000

# Prints seconds of CPU, seconds by the clock, and the most kilobytes held.
measure() {
    /usr/bin/time -f '%U %S %e %M' "$@" 2>&1 >/dev/null | awk 'END { print $1 + $2, $3, $4 }'
}
match() { measure "$build/seabattle" match russian random random --seed 1 "$@"; }
calc() { awk "BEGIN { printf \"$1\", $2 }"; }

read -r cpu one_core _ < <(match --games $games --jobs 1)
read -r _ two_cores _ < <(match --games $games --jobs 2)
# Two programs share nothing, so they show what this machine's second core can give at all.
half() { match --games $((games / 2)) --jobs 1; }
two_programs=$({ half & half; } | awk '$2 > slower { slower = $2 } END { print slower }')
read -r _ _ short < <(match --games $games --jobs 2 --save /dev/null)
read -r _ _ long < <(match --games $((10 * games)) --jobs 2 --save /dev/null)
echo "One core: $(calc %.0f "$games / $cpu") games a second"
echo "Two cores: $(calc %.2f "$one_core / $two_cores") times that (target: 1.8;" \
    "two separate programs reach $(calc %.2f "$one_core / $two_programs"))"
echo "Memory while saving: $short kB for $games games, $long kB for $((10 * games))," \
    "$(calc %.2f "$long / $short") times as much (target: 1)"
[[ -n ${SEABATTLE_BASELINE:-} ]] || exit 0

read -r theirs _ < <(measure "$SEABATTLE_BASELINE" duel 10 10 4,3,3,2,2,2,1,1,1,1 $((games / 4)) random)
echo "The reference: $(calc %.0f "$games / 4 / $theirs") games a second;" \
    "one core is $(calc %.2f "4 * $theirs / $cpu") times as fast (target: 2.5)"
