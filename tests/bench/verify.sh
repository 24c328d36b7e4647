#!/usr/bin/env bash
# `verify` on 20,000 Russian games, beside libyaml merely parsing them, and its memory at ten times
# as many.
set -euo pipefail
build=${SEABATTLE_BUILD:-$(dirname "$0")/../../build/dev}
bench=$build/tests/bench-verify
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
games=$folder/games.yaml
"$bench" write 20000 >"$games"

# The least CPU time of five runs.
seconds() {
    local TIMEFORMAT='%U %S'
    for _ in 1 2 3 4 5; do
        time "$@" >/dev/null
    done 2>&1 | awk 'NR == 1 || $1 + $2 < least { least = $1 + $2 } END { print least }'
}

# kilobytes COPIES: the peak memory for that many copies of the file, joined.
kilobytes() {
    for ((i = 0; i < $1; i++)); do
        cat "$games"
    done | /usr/bin/time -f %M -o "$folder/peak" "$build/seabattle" verify - >/dev/null
    cat "$folder/peak"
}

"$build/seabattle" verify - <"$games"
awk -v ours="$(seconds "$build/seabattle" verify "$games")" \
    -v theirs="$(seconds "$bench" parse "$games")" 'BEGIN {
    printf "verify: %.2f s; libyaml alone: %.2f s; ratio %.2f (target: at most 1.5)\n",
        ours, theirs, ours / theirs
}'
awk -v few="$(kilobytes 1)" -v many="$(kilobytes 10)" 'BEGIN {
    printf "Peak memory: %.1f MB (target: under 20); at 200,000 games %.1f MB, ratio %.2f\n",
        few / 1000, many / 1000, many / few
}'
echo "Writing a game: $("$bench" writer) microseconds"
