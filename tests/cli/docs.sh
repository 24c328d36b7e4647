#!/usr/bin/env bash
# The manual's commands run, and its links lead somewhere.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

run_page() {
    cp -r "$ROOT/replays" .
    /usr/bin/python3 "$ROOT/tests/support/run_doc.py" "$1"
}

for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
    eval "test_page_$(basename "$page" .md | tr - _)() { run_page ${page@Q}; }"
done

test_the_readme_lists_every_page() {
    local page
    for page in "$ROOT"/docs/*.md; do
        has "$ROOT/README.md" "(docs/${page##*/})"
    done
}

test_a_wrong_page_fails() {
    local fence='```' body
    for body in '$ false' $'$ echo one\ntwo' $'$ echo one two\ntwo\none' '$ true # exits 1'; do
        printf '%sconsole\n%s\n%s\n' "$fence" "$body" "$fence" >page.md
        expect 1 run_page page.md
    done
    echo '[there](page.md#nowhere)' >page.md
    expect 1 run_page page.md
}

run_tests
