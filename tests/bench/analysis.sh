#!/usr/bin/env bash
# The cost of analysing a game and writing its page, from the usual size to the largest. With
# SEABATTLE_RELEASE set to the first release's program, also the time of `analyze` beside that.
set -euo pipefail
seabattle=${SEABATTLE_BUILD:-$(dirname "$0")/../../build/dev}/seabattle
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# measure LABEL MATCH-ARGUMENTS...
measure() {
    local game=$folder/game.yaml page=$folder/page.html
    "$seabattle" match "${@:2}" --games 2 --seed 1 --save "$game" --force >/dev/null
    /usr/bin/time -f '%U %S' -o "$folder/ours" "$seabattle" analyze "$game" --json >"$folder/analysis.json"
    /usr/bin/time -f '%U %S %M' -o "$folder/time" "$seabattle" replay "$game" --html "$page" --force
    /usr/bin/python3 - "$1" "$folder" <<'END'
import json, pathlib, sys
label, folder = sys.argv[1], pathlib.Path(sys.argv[2])
shots = json.loads((folder / "analysis.json").read_text())["shots"]
user, system, kilobytes = map(float, (folder / "time").read_text().split())
print(f"{label}: {len(shots)} shots, {sum(shot['exact'] for shot in shots)} exact;",
      f"{user + system:.1f} s, {kilobytes / 1000:.0f} MB;",
      f"a page of {(folder / 'page.html').stat().st_size / 1000:.0f} kB")
END
    if [[ -n ${SEABATTLE_RELEASE:-} ]]; then
        /usr/bin/time -f '%U %S' -o "$folder/theirs" "$SEABATTLE_RELEASE" analyze "$game" --json >/dev/null
        paste "$folder/ours" "$folder/theirs" |
            awk '{ printf "    analyze: %.2f s, %.2f times the first release\n", $1 + $2, ($1 + $2) / ($3 + $4) }'
    fi
}

echo "Targets beside the first release: russian 5 times, 26x26 0.2 times."
for variant in russian classic hasbro german russian-mines russian-corners; do
    measure "$variant" "$variant" density hunter
done
fleet=$(printf '3,2,1,1,%.0s' {1..25})
measure "26x26, 100 ships" russian random random --set grid=26x26 --set "fleet=[${fleet%,}]"
measure "26x26, classic fleet" classic random random --set grid=26x26
