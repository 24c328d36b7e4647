#!/usr/bin/env bash
# Usage: tests/same-as-release.sh [PROGRAM [COMMIT]]
# Builds a release aside, and compares the two programs over seeded games, matches, analyses and odds
# under every option of that release. Files must be the same bytes; JSON may only have gained keys.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
program=$(readlink -f "${1:-$root/build/dev/seabattle}")
commit=${2:-3adba55}
source=$root/build/release-$commit
release=$source/build/release/seabattle
if [[ ! -x $release ]]; then
    mkdir -p "$source"
    git -C "$root" archive "$commit" | tar -x -C "$source"
    (cd "$source" && cmake --preset release && cmake --build build/release -t seabattle) >/dev/null
fi
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
mkdir old new
# The release's own scripts, since the shipped ones may improve.
cp "$source"/scripting/opponents/*.lua .
export XDG_DATA_HOME=$folder/data LANG=C.UTF-8
compared=0

# Leaves out of $new the keys that $old lacks, and keeps their order.
# shellcheck disable=SC2016 # these are jq's variables
readonly OLD_KEYS='def trim($old):
    if type == "object" and ($old | type) == "object" then
        with_entries(select(.key | in($old)) | .key as $key | .value |= trim($old[$key]))
    elif type == "array" and ($old | type) == "array" then
        [to_entries[] | .key as $at | .value | trim($old[$at])]
    else . end; $new | trim($old)[]'

# both ARGUMENT...: runs each program in its own folder, on the file "typed".
both() {
    local side status
    for side in old new; do
        status=0
        (cd $side && exec "$([[ $side == old ]] && echo "$release" || echo "$program")" "$@") \
            <typed >$side.out 2>$side.err || status=$?
        echo $status >$side.status
    done
    if [[ $(<old.status) != 0 ]] || ! cmp old.status new.status || ! diff -r old new ||
        { [[ $* == *--json* ]] && ! diff <(jq -c . old.out) \
            <(jq -cn --slurpfile old old.out --slurpfile new new.out "$OLD_KEYS"); }; then
        echo "Not the same: seabattle $*" >&2
        cat old.err new.err >&2
        exit 1
    fi
    compared=$((compared + 1))
}

printf '%s\n' {A..G}{1..7} {A..G}{1..7} {A..G}{1..7} >typed
seed=0
for touching in none corners any; do
    for salvo in false ships 3; do
        for again in false true; do
            for mines in 0 '{count: 2, effect: '{reveal,skip_turn,backfire}'}'; do
                rules=(classic --set grid=7x7 --set 'fleet=3,3,2,1' --set "touching=$touching"
                    --set "salvo=$salvo" --set "shoot_again=$again" --set "mines=$mines")
                seed=$((seed + 1))
                both match "${rules[@]}" ../{random,hunter,density,admiral}.lua --games 2 \
                    --seed $seed --jobs 1 --save match.yaml --force --json
                both verify match.yaml --json
                both analyze match.yaml --game 3 --json
                both odds "${rules[@]}" --json
                both play "${rules[@]}" --plain --vs ../hunter.lua --fleet auto --seed $seed \
                    --save played.yaml --force
            done
        done
    done
done
for variant in "$source"/variants/*.yaml; do
    variant=$(basename "$variant" .yaml)
    both odds "$variant" --json
    both match "$variant" ../{density,admiral}.lua --games 4 --seed 1 --save match.yaml --force --json
    both verify match.yaml --rerun --json
    both analyze match.yaml --game 1 --json
    both standings match.yaml --json
done
both match russian ../{hunter,random}.lua --sprt --seed 1 --json
both odds classic --set grid=26x26 --estimate --json
echo "$compared commands gave the same as $commit"
