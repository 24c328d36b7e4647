#!/usr/bin/env bash
# Usage: tests/bench/review.sh [VARIANT]
# Checks the review by simulation. 500 games of each pairing take about ten minutes; set GAMES for
# more. Each figure comes with its standard error.
set -euo pipefail
build=${SEABATTLE_BUILD:-$(dirname "$0")/../../build/dev}
variant=${1:-russian}
games=$(mktemp)
trap 'rm -f "$games"' EXIT
seed=100 # nothing was fitted on these

# measure figures|grades GAMES FIRST SECOND. In series of one, no two games share a fleet.
measure() {
    echo "$3 against $4:"
    "$build/seabattle" match "$variant" "$3" "$4" --games "$2" --seed $((++seed)) --save "$games" \
        --series 1 --force &>/dev/null
    "$build/tests/bench-review" "$1" "$games"
}

echo "Targets: luck within 0.5 of 0; hiding 0 but for admiral; aiming in the order of bot bench;"
echo "between equals, each tenth of the win chance right within 5 points."
for pairing in {random,hunter,density,admiral}' admiral' 'random hunter' 'density density'; do
    # shellcheck disable=SC2086
    measure figures "${GAMES:-500}" $pairing
done
measure grades 10 random hunter
measure grades 10 density admiral
