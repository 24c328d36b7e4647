#!/usr/bin/env bash
# Usage: tests/bench/opponents.sh [PART...]
# The opponents' strength, with 95% intervals. The parts are shots, fewest, rules, earlier and
# rivals; the last two are for VARIANTS. SHARE=10 plays a tenth of the games, and
# SEARCH=N gives `bot exploit` N of them. No opponent was fitted on this seed.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
seabattle=$(realpath "${SEABATTLE_BUILD:-$root/build/dev}/seabattle")
seed=2026
share=${SHARE:-1}
read -ra variants <<<"${VARIANTS:-russian classic hasbro-official russian-mines russian-salvo}"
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

# Writes earlier/admiral.lua, the admiral of the last release.
fetch_earlier_admiral() {
    mkdir -p earlier
    git -C "$root" archive ec426fd:scripting/opponents | tar -xC earlier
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

part_earlier() {
    fetch_earlier_admiral
    for variant in "${variants[@]}"; do
        wins density admiral "$variant" 'at most 42% on russian'
        wins earlier/admiral.lua admiral "$variant" 'at most 50%'
    done
}

part_rivals() {
    for variant in "${variants[@]}"; do
        run bot exploit admiral "$variant" --games "${SEARCH:-$((20000 / share))}" --rival rival.lua --force
        say "a rival, $variant: wins {j['win_rate']:.1%} ± {j['win_ci95']:.1%}; it needs \
{j['rival_mean_shots']:.1f} shots, and admiral {j['mean_shots']:.1f}"
        wins rival.lua admiral "$variant" 'at most 15% in series of ten' --series 10
    done
}

(($# > 0)) || set -- shots fewest rules earlier rivals
for part in "$@"; do
    declare -F "part_$part" >/dev/null || { echo "no part is called $part" >&2 && exit 2; }
    "part_$part"
done
