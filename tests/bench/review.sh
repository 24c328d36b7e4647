#!/usr/bin/env bash
# Usage: tests/bench/review.sh [VARIANT]
# Checks the review by simulation. 500 games of each pairing take about ten minutes; set GAMES for
# more. The two games of a pair share their fleets, so the true intervals are up to half as wide
# again as those printed.
set -euo pipefail
build=${SEABATTLE_BUILD:-$(dirname "$0")/../../build/dev}
variant=${1:-russian}
games=$(mktemp)
trap 'rm -f "$games"' EXIT
seed=0

# measure figures|grades GAMES FIRST SECOND
measure() {
    echo "$3 against $4:"
    "$build/seabattle" match "$variant" "$3" "$4" --games "$2" --seed $((++seed)) --save "$games" \
        --force &>/dev/null
    "$build/tests/bench-review" "$1" "$games"
}

echo "Targets: luck within 0.5 of 0; hiding 0 but for admiral; aiming in the order of bot bench;"
echo "between equals, each tenth of the win chance right within 5 points."
for pairing in {random,hunter,density,admiral}' admiral' 'random hunter' 'density density'; do
    # shellcheck disable=SC2086
    measure figures "${GAMES:-500}" $pairing
done
measure grades 20 random hunter
measure grades 20 density admiral
