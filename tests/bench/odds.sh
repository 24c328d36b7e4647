#!/usr/bin/env bash
# `seabattle odds` beside the reference program, each as a whole process, and then the cost of the
# odds at every move of a game. Fails if the two programs count differently.
set -euo pipefail
build=${SEABATTLE_BUILD:-$(dirname "$0")/../../build/dev}
bench=$build/tests/bench-odds
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# board CELL...: 100 signs in a line. A cell is a row and a column from 0; those after x are hits.
board() {
    local signs mark=o cell
    signs=$(printf '.%.0s' {1..100})
    for cell; do
        if [[ $cell == x ]]; then
            mark=x
        else
            signs=${signs:0:10#$cell}$mark${signs:10#$cell+1}
        fi
    done
    echo "$signs"
}

# race TITLE VARIANT FLEET SIGNS: the reference counts FLEET, whose ships may not touch.
race() {
    local ours theirs
    fold -w 10 <<<"$4" >"$scratch/board"
    ours=$("$bench" run "$scratch/ours" "$build/seabattle" odds "$2" --board "$scratch/board" --json)
    if [[ -z ${SEABATTLE_BASELINE:-} ]]; then
        awk -v title="$1" '{ printf "%-28s %6.1f ms %4.0f MB\n", title, $1, $2 }' <<<"$ours"
        return
    fi
    theirs=$("$bench" run "$scratch/theirs" "$SEABATTLE_BASELINE" odds 10 10 "$3" "$4")
    if [[ $2 != hasbro ]]; then
        grep -q '[0-9]' "$scratch/ours"
        cmp <(grep -oE '[0-9]+' "$scratch/ours") <(grep -oE '[0-9]+' "$scratch/theirs")
    fi
    awk -v title="$1" '{
        printf "%-28s %6.1f ms %4.0f MB; reference %5.0f ms %5.0f MB: %5.1f times as fast in 1/%.0f of the memory\n",
            title, $1, $2, $3, $4, $3 / $1, $4 / $2
    }' <<<"$ours $theirs"
}

# shellcheck disable=SC2034 # read by name
russian=4,3,3,2,2,2,1,1,1,1
classic=5,4,3,3,2
echo "Targets: 5 times as fast in 1/5 of the memory; hasbro as fast as the reference's classic."
for variant in russian classic; do
    race "$variant, empty" $variant "${!variant}" "$(board)"
    race "$variant, 3 misses" $variant "${!variant}" "$(board 02 47 71)"
    race "$variant, 7 misses and a hit" $variant "${!variant}" "$(board 02 20 47 59 71 84 97 x 35)"
done
race "hasbro, empty" hasbro $classic "$(board)"

echo "The odds at every move:"
for variant in russian classic hasbro german russian-mines russian-corners; do
    "$bench" games $variant 10
done
