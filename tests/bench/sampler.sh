#!/usr/bin/env bash
# The general sampler on 10x10, with the exact counter switched off. Takes about five minutes.
set -euo pipefail
bench=${SEABATTLE_BUILD:-$(dirname "$0")/../../build/dev}/tests/bench-sampler

echo "Targets: about 100 ms, and 2 points."
while read -ra rules; do
    printf '%s: ' "${rules[*]}"
    "$bench" "${GAMES:-1}" "${rules[@]}"
done <<'END'
hasbro-official
hasbro-sinkings
salvo-totals
russian-bent
russian-blind
archipelago
russian-salvo totals=true
russian salvo=5 totals=true tells=nothing
END
