#!/usr/bin/env bash
# Usage: tests/same-games.sh PROGRAM PROGRAM
# Two builds must write the same bytes for the same seed, with every shipped opponent.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

for variant in russian-mines classic-salvo hasbro; do
    for build in 1 2; do
        "${!build}" match "$variant" random hunter density admiral --games 2 --seed 7 --json \
            --save "$folder/$variant-$build.yaml" >"$folder/$variant-$build.json"
    done
    cmp "$folder/$variant"-[12].yaml
    cmp "$folder/$variant"-[12].json
    echo "$variant: the same"
done
