#!/usr/bin/env bash
# A uniform Russian fleet, beside the reference program's game against a random shooter, nearly all
# of which is spent drawing its fleet.
set -euo pipefail
build=${SEABATTLE_BUILD:-$(dirname "$0")/../../build/dev}

ours=$("$build/tests/bench-placement")
echo "A uniform Russian fleet: $ours microseconds"
[[ -n ${SEABATTLE_BASELINE:-} ]] || exit 0

games=4000
TIMEFORMAT=%U
seconds=$({ time "$SEABATTLE_BASELINE" duel 10 10 4,3,3,2,2,2,1,1,1,1 $games random >/dev/null; } 2>&1)
awk -v ours="$ours" -v theirs="$seconds" -v games=$games 'BEGIN {
    theirs *= 1e6 / games
    printf "The reference: %.0f microseconds, %.0f times as long (target: 10)\n", theirs, theirs / ours
}'
