#!/usr/bin/env bash
# Files that releases wrote still open, whole. Add to tests/corpus; never change what is there.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

CORPUS=$ROOT/tests/corpus/v1

test_no_file_has_changed_or_gone() {
    (cd "$CORPUS" && sha256sum --check --quiet SHA256SUMS)
}

test_every_game_verifies_and_reruns() {
    (cd "$CORPUS" && seabattle verify --rerun --json -- *.yaml) >verdicts
    jq -c '{file, game, status, winner, events}' verdicts | sort | diff - <(sort "$CORPUS/verdicts.jsonl")
}

test_every_variant_gives_the_rules_it_gave() {
    local line
    while IFS= read -r line; do
        if [[ $line == "# variants/"* ]]; then
            expect 0 seabattle check "$CORPUS/${line#\# }"
        else
            grep -qxF -- "$line" stdout || fail "no longer printed: $line"
        fi
    done <"$CORPUS/rules.txt"
}

test_every_file_replays_and_the_unfinished_game_resumes() {
    local file
    for file in "$CORPUS"/*.yaml "$ROOT"/replays/*.yaml; do
        expect 0 seabattle replay "$file"
    done
    cp "$CORPUS/unfinished.yaml" .
    printf '%s\n' {A..J}{1..10} | expect 0 seabattle play --resume unfinished.yaml
    has unfinished.yaml "digest: "
    expect 0 seabattle verify --rerun unfinished.yaml "$ROOT"/replays/*.yaml
}

run_tests
