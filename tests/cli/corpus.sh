#!/usr/bin/env bash
# Files that releases wrote still open, whole. Add to tests/corpus; never change what is there.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

CORPUS=$ROOT/tests/corpus

test_no_file_has_changed_or_gone() {
    local folder
    for folder in "$CORPUS"/{v1,v2,v3,served-v2,served-v3,site-v3}; do
        (cd "$folder" && sha256sum --check --quiet SHA256SUMS)
    done
}

test_every_game_verifies_and_reruns() {
    local folder
    for folder in "$CORPUS"/v{1,2,3}; do
        (cd "$folder" && seabattle verify --rerun --json -- *.yaml) >verdicts
        jq -c '{file, game, status, winner, events}' verdicts | sort |
            diff - <(sort "$folder/verdicts.jsonl")
    done
}

test_every_variant_gives_the_rules_it_gave() {
    local folder line
    for folder in "$CORPUS"/v{1,2,3}; do
        while IFS= read -r line; do
            if [[ $line == "# variants/"* ]]; then
                expect 0 seabattle check "$folder/${line#\# }"
            else
                grep -qxF -- "$line" stdout || fail "no longer printed: $line"
            fi
        done <"$folder/rules.txt"
    done
}

test_every_file_replays_and_the_unfinished_game_resumes() {
    local file
    for file in "$CORPUS"/*/*.yaml "$ROOT"/replays/*.yaml; do
        expect 0 seabattle replay "$file"
    done
    cp "$CORPUS/v1/unfinished.yaml" .
    printf '%s\n' {A..J}{1..10} | expect 0 seabattle play --resume unfinished.yaml
    has unfinished.yaml "digest: "
    expect 0 seabattle verify --rerun unfinished.yaml "$ROOT"/replays/*.yaml
}

run_tests
