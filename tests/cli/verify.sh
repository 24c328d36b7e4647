#!/usr/bin/env bash
# The command `verify`.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

tiny() {
    cat <<'END'
---
seabattle: 1
variant: {name: Tiny, grid: 4x4, fleet: [2, 1]}
players:
  a: {name: Nørth}
  b: {name: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires A3 hit
  - b fires D1 miss
  - a fires A4 sunk
  - b fires D4 sunk
  - a fires C1 sunk
result: a wins
END
}

digest_of() {
    /usr/bin/python3 "$ROOT/tests/cli/verify_digest.py" "$1"
}

# statuses FILE: those of its games, on one line.
statuses() {
    { capped 400 60 seabattle verify --json "$1" || (($? == 1)); } | jq -r .status | paste -sd ' '
}

test_the_four_statuses() {
    tiny >finished.yaml
    tiny | head -n 10 >unfinished.yaml
    tiny | head -n 11 | head -c -3 >torn.yaml
    tiny | sed 's/D1 miss/D1 hit/' >invalid.yaml
    expect 0 seabattle verify finished.yaml unfinished.yaml
    has stdout 'finished.yaml: finished, 7 events, a (Nørth) wins, no digest'
    has stdout 'unfinished.yaml: unfinished, 3 events, b (South) is to act'
    expect 1 seabattle verify torn.yaml
    expect 1 seabattle verify invalid.yaml finished.yaml
    expect 1 seabattle verify --json finished.yaml unfinished.yaml torn.yaml invalid.yaml
    same "$(jq -c '[keys_unsorted]' stdout | sort -u)" \
        '[["file","game","status","passes","winner","ending","events","line","error","players","unshown","lied","unsettled"]]'
    jq -c '[.file, .game, .status, .winner, .events, .line, (.error | type)]' stdout | diff - <(
        echo '["finished.yaml",1,"finished","a",7,null,"null"]'
        echo '["unfinished.yaml",1,"unfinished",null,3,null,"null"]'
        echo '["torn.yaml",1,"torn",null,3,11,"string"]'
        echo '["invalid.yaml",1,"invalid",null,3,11,"string"]'
    )
}

test_several_games_from_standard_input() {
    { tiny && tiny | sed 's/a wins/b wins/' && tiny | head -n 7 && tiny; } >four.yaml
    expect 1 seabattle verify - <four.yaml
    same "$(<stdout)" "-:30:9: game 2: invalid: the result is wrong: a wins
-: 4 games: 2 finished, 1 unfinished, 1 invalid"
}

test_files_that_cannot_be_used() {
    tiny >good.yaml
    : >empty.yaml
    printf '\xEF\xBB\xBF# Nothing yet\n\n' >comment.yaml
    expect 2 seabattle verify empty.yaml comment.yaml missing.yaml . good.yaml
    has stderr 'empty.yaml: the file holds no game'
    has stderr 'comment.yaml: the file holds no game'
    has stderr 'missing.yaml: cannot read: No such file'
    has stderr 'Is a directory'
    has stdout 'good.yaml: finished'
}

# Each file's first line says what the error is, and where.
test_invalid_replays() {
    local file
    for file in "$ROOT"/tests/invalid/replays/*.yaml; do
        expect 1 seabattle verify "$file"
        has stdout "$file:$(sed -n '1s/^# //p' "$file")"
    done
}

paper() {
    tiny | sed 's/seabattle: 1/seabattle: 2/; s/b places .*/b places hidden/; /^result/d'
}

# facts FILE: status, winner, events, line and the fleets not shown.
facts() {
    { seabattle verify --json "$1" || (($? == 1)); } |
        jq -r '[.status, .winner, .events, .line, .unshown, .unsettled] | map(tojson) | join(" ")'
}

test_hidden_and_sealed_fleets() {
    paper >paper.yaml
    same "$(facts paper.yaml)" '"finished" "a" 7 null ["b"] []'
    expect 0 seabattle verify paper.yaml
    has stdout "a (Nørth) wins, b's fleet not shown"
    { paper && echo '  - b shows c1, a4-a3'; } >shown.yaml
    same "$(facts shown.yaml)" '"finished" "a" 8 null [] []'
    { paper && echo '  - b shows A3-B3 C1'; } >false.yaml
    same "$(facts false.yaml)" '"invalid" null 4 12 ["b"] []'
    paper | head -c -1 >torn.yaml
    same "$(facts torn.yaml)" '"torn" null 6 14 ["b"] []'

    local salt seal
    salt=$(printf '%064d' 7)
    seal=$(printf 'seabattle seal a %s A1-B1 D4' "$salt" | b2sum -l 256 | cut -c 1-64)
    paper | sed "s/a places .*/a places sealed $seal/" >sealed.yaml
    same "$(facts sealed.yaml)" '"unfinished" null 7 null ["a","b"] []'
    expect 0 seabattle verify sealed.yaml
    has stdout 'a (Nørth) is to show'
    { cat sealed.yaml && echo '  - a forfeits unproven'; } >unproven.yaml
    same "$(facts unproven.yaml)" '"finished" "b" 8 null ["a","b"] []'
    echo "  - a shows D4 B1-A1 salt $salt" >>sealed.yaml
    same "$(facts sealed.yaml)" '"finished" "a" 8 null ["b"] []'
}

# No 25 such ships tile this grid, but only a colouring shows it, and no search.
# fault_of RULES EVENT...: why a game on 4x4 with those rules is invalid.
fault_of() {
    printf '%s\n' 'seabattle: 2' "variant: {grid: 4x4, $1}" 'players: {a: N, b: S}' events: >game.yaml
    printf '  - %s\n' 'a places hidden' "${@:2}" >>game.yaml
    { seabattle verify --json game.yaml || (($? == 1)); } | jq -r '.error | sub("^.[ab] [^:]*: "; "")'
}

test_a_false_answer_is_told_by_what_differs() {
    local boats='fleet: {Gig: 1, Yawl: 1}' pooled='fleet: [2, 1], salvo: 2, totals: true, mines: 1'
    local known='b places A3-A4 C1 mines D4' shown=', by the fleet shown on line 9'
    same "$(fault_of 'fleet: [1]' 'b places hidden' 'a fires A1 sunk' 'a shows A1' 'b shows C1')" \
        "the answer at A1 is 'miss', not 'sunk'$shown"
    same "$(fault_of "$boats" 'b places hidden' 'a fires A1 sunk (Gig)' 'b resigns' 'b shows C1 A1')" \
        "the answer at A1 is 'sunk (Yawl)', not 'sunk (Gig)'$shown"
    same "$(fault_of "$boats" 'b places A1 C1' 'a fires A1 sunk (A1-A2 Gig)')" \
        "the answer at A1 is 'sunk (A1)', not 'sunk (A1-A2)'"
    same "$(fault_of "$pooled" "$known" 'a fires A3, A1 = hit, hit')" \
        "the totals have one 'hit' too many"
    same "$(fault_of "$pooled" 'b places hidden' 'a fires A1, C3 = miss, sunk (A1)' 'b resigns' \
        "${known/places/shows}")" "the totals have one 'sunk (A1)' too many$shown"
    same "$(fault_of "$pooled" "$known" 'a fires D4, A1 = miss, miss')" \
        "the answer at D4 is 'mine', which is not among the totals"
    same "$(fault_of "$pooled" "$known" 'a fires A1 mine, A3 = hit')" \
        "the answer at A1 is 'miss', not 'mine'"
    same "$(fault_of 'fleet: [3], bent: true' 'b places A1+B1+C2')" \
        "expected a ship, not 'A1+B1+C2'; its cells are joined by their sides, each given once"
}

test_answers_taken_on_trust_are_listed() {
    paper | sed 's/grid: .*}/touching: any, fleet: {4: 25}}/; s/a places .*/a places hidden/; 10q' >hard.yaml
    same "$(facts hard.yaml)" '"unfinished" null 3 null ["a","b"] [10]'
}

test_a_draw() {
    printf '%s\n' 'seabattle: 2' 'variant: {grid: 2x1, fleet: 1, equal_turns: true}' \
        'players: {a: A, b: B}' 'events: [b places A1, a places A1, a fires A1 sunk, b fires A1 sunk]' \
        'result: Draw' >draw.yaml
    same "$(facts draw.yaml)" '"finished" null 4 null [] []'
    expect 0 seabattle verify draw.yaml
    has stdout 'finished, 4 events, a draw'
}

test_games_in_other_alphabets() {
    tiny >clean.yaml
    echo "digest: $(digest_of clean.yaml)" >>clean.yaml
    sed -E '/^  - /{s/A([0-9])/а-\1/g; s/B([0-9])/Б \1/g; s/C([0-9])/\1в/g; s/D([0-9])/Г\1/g}
        s/hit/Ранил/; s/miss/мимо/; s/sunk/УБИЛ/' clean.yaml >russian.yaml
    sed -E '/^  - /s/([A-D])([0-9])/\1-\2/g; s/hit/treff/; s/miss/bom/; s/sunk/senket/' \
        clean.yaml >norwegian.yaml
    sed 's/seabattle: 1/seabattle: 2/; s/4x4/4x4, columns: ВАГБ/; /^digest/d; /^  - /y/ABCD/ВАГБ/' \
        clean.yaml >word.yaml
    expect 0 seabattle verify russian.yaml norwegian.yaml word.yaml
    same "$(grep -c 'finished, 7 events, a (Nørth) wins' stdout)" 3
}

test_a_file_that_another_tool_has_rewritten() {
    seabattle match russian random random --games 2 --seed 12345678901234567891 \
        --set 'name=Flåte 🚢' --save games.yaml &>/dev/null
    rewrite() {
        /usr/bin/python3 -c "import decimal, json, yaml
for game in yaml.safe_load_all(open('games.yaml')):
    print('---', $1, sep='\n')"
    }
    rewrite 'yaml.safe_dump(game)' >sorted.yaml
    same "$(statuses sorted.yaml)" 'finished finished'
    rewrite 'json.dumps(game, sort_keys=True)' >json.yaml
    has json.yaml '\ud83d\udea2'
    same "$(statuses json.yaml)" 'finished finished'
    local seed
    for seed in 'int(float(game["seed"]))' 'int(decimal.Decimal(repr(float(game["seed"]))))'; do
        rewrite "json.dumps({**game, 'seed': $seed})" >rounded.yaml
        expect 1 seabattle verify rounded.yaml
        same "$(grep -c 'the seed has likely been rounded' stdout)" 2
    done
}

# With the clean file's digest, each spelling must be the very same game.
test_a_game_typed_from_paper() {
    tiny >clean.yaml
    cat >typed.yaml <<END
# On the train ---
Notes: >
  It rained ---
SEABATTLE: 1

Variant:
    Fleet: 1, 2
    Name: "Tiny"
    grid: 4 × 4
    x-house-rule: [no, peeking]
players: {B: South, A: Nørth}
events:
-   A  PLACES  d4, b1 – a1    # a corner
- "b places 1c A 4-a3"

- a fires a3 HIT
- b fires d 1 Miss
- a fires 4a sunk,
- b fires D4
  sunk
- a fires C1 sunk
result: A Wins
digest: $(digest_of clean.yaml | tr a-f A-F)
...
END
    expect 0 seabattle verify typed.yaml
    same "$(<stdout)" 'typed.yaml: finished, 7 events, a (Nørth) wins'
    printf 'seabattle: 1\nvariant: Russian\nplayers: {a: A, b: B}\nevents: [a resigns]\n' >named.yaml
    same "$(statuses named.yaml)" finished
}

test_a_game_pasted_from_a_page() {
    local fence='```' file
    tiny >clean
    echo "digest: $(digest_of clean)" >>clean
    { echo "${fence}yaml" && cat clean && printf %s "$fence"; } >fenced
    sed 's/ /\xC2\xA0/g; s/$/\xC2\xA0/; 1i\\xC2\xA0' clean >no-break
    sed 's/^  /\t/' clean >tabbed
    sed 's/a wins/a\xC2\xA0wins/' clean >one-no-break
    for file in fenced no-break one-no-break tabbed; do
        expect 0 seabattle verify "$file"
        same "$(<stdout)" "$file: finished, 7 events, a (Nørth) wins"
    done
    cat tabbed no-break no-break fenced fenced >joined
    same "$(statuses joined)" 'finished finished finished finished finished'
    sed 's/A4\xC2\xA0sunk/A4\xC2\xA0hit/' no-break >cheat
    expect 1 seabattle verify cheat
    has stdout "cheat:13:5: game 1: invalid: the answer at A4 is 'sunk'"
}

test_a_no_break_space_that_is_meant_stays() {
    printf -- '-- 10\xC2\xA0km\n\treturn { fire = function(view) return view.targets[1] end }\n' >first.lua
    echo A1 | expect 0 seabattle play --vs first.lua --fleet auto --name $'N\xC2\xA0N' --save game.yaml
    expect 0 seabattle verify --rerun game.yaml
    has stdout $'N\xC2\xA0N'
    echo '  - a fires A1 miss' >>game.yaml
    expect 1 seabattle verify game.yaml
    has stdout "game.yaml:$(wc -l <game.yaml):"
}

test_files_as_editors_save_them_and_cat_joins_them() {
    tiny >clean
    local digest first second
    digest=$(digest_of clean)
    echo "digest: $digest" >>clean
    sed 's/$/\r/' clean >crlf
    { printf '\xEF\xBB\xBF' && cat crlf; } >bom
    head -c -1 clean >unended
    tiny | head -n 14 | head -c -1 >last-event
    { cat clean && printf '\n# The end'; } >comment-last
    { printf '%%YAML 1.2\n' && cat clean; } >directive
    tail -n +2 clean >unmarked
    iconv -t UTF-16LE bom >little
    iconv -t UTF-16BE bom >big
    tr '\n' '\r' <clean >cr
    /usr/bin/python3 -c 'import json, sys, yaml
print("---", json.dumps(yaml.safe_load(sys.stdin)), sep="\n", end="")' <clean >json
    for first in cr json; do
        same "$(statuses $first)" finished
    done
    for first in clean crlf bom directive unmarked little big; do
        for second in clean bom unmarked little big; do
            [[ $first$second == @(little|big)unmarked ]] && continue
            cat $first $second >joined
            [[ $(statuses joined) == 'finished finished' ]] || fail "$first, then $second"
        done
    done
    { echo '# Another game' && cat clean; } >comment-first
    for first in unended last-event comment-last json; do
        cat $first clean $first bom $first >joined
        [[ $(statuses joined) == "$(echo finished{,,,,})" ]] || fail "$first"
    done
    cat unended comment-first >joined
    same "$(statuses joined)" 'finished finished'
}

# documented NAME: the file of that name in the manual.
documented() {
    awk -v mark="file: $1 " '/^```/ && inside { exit } inside; index($0, mark) { getline; inside = 1 }' \
        "$ROOT/docs/replay-format.md"
}

test_the_documented_digests() {
    { documented paper.yaml && echo 'result: a wins'; } >game.yaml
    echo "digest: $(documented canonical.txt | b2sum -l 256 | cut -c 1-64)" >>game.yaml
    local file
    for file in game.yaml "$ROOT"/tests/cli/vectors/*.yaml; do
        expect 0 seabattle verify "$file"
        matches "$file" "^digest: $(digest_of "$file")$"
    done
}

test_another_program_computes_the_digests_of_format_2() {
    cat "$ROOT"/tests/corpus/v2/{drawn,paper,sealed,shipped-variants,unproven}.yaml >games.yaml
    printf '%s' 'return {api = 2, options = {z = 1, a = "x"}, finish = function() return "seen\n" end,
        fire = function(view) return view.targets[1] end}' >learner.lua
    seabattle match russian learner.lua:z=2,a=ø random --series 2 --games 2 --save two.yaml &>/dev/null
    has two.yaml 'memory: "seen'
    cat two.yaml >>games.yaml
    digest_of games.yaml >digests
    same "$(wc -l <digests)" 38
    sed -n 's/^digest: //p' games.yaml | diff - digests
}

test_another_program_computes_the_same_digests() {
    local settings
    for settings in 'touching=any mines=0' 'salvo=ships mines=2' 'salvo=7 mines.effect=skip_turn' \
        'shoot_again=on mines.effect=backfire' 'name=No description=“1e3”'; do
        seabattle match russian-mines random random --set "${settings% *}" --set "${settings#* }" \
            --games 4 --seed 18446744073709551615 --save games.yaml --force &>/dev/null
        same "$(grep -c '^digest: ' games.yaml)" 4
        digest_of games.yaml | diff - <(sed -n 's/^digest: //p' games.yaml)
    done
    tiny | sed '/^digest/d; s/^seabattle: 1/seabattle: 3/; s/^  a: .*/  a: {name: bot, program: true, memory: x}/' >bot.yaml
    has bot.yaml program
    echo "digest: $(digest_of bot.yaml)" >>bot.yaml
    expect 0 seabattle verify bot.yaml
}

test_control_characters_never_reach_the_terminal() {
    local name=$'odd\e[2J\xFF.yaml'
    tiny | sed 's/Nørth/"\\e]0;x\\a\\u009B\\u202E"/' >"$name"
    tiny | sed 's/- a fires A3 hit/- "\\e[2J"/; s/^result/"\\e[2J"/' >event.yaml
    tiny | sed 's/^players/"\\u009B2J"/' >key.yaml
    seabattle verify "$name" event.yaml key.yaml >out 2>&1 || true
    seabattle verify --json "$name" event.yaml key.yaml >json || true
    has out 'a (?]0;x???) wins'
    same "$(jq -r .status json | paste -sd ' ')" 'finished invalid invalid'
    same "$(cat out json | LC_ALL=C tr -d ' -~\n' | wc -c)" 0
}

# past_limit WORDS: standard input is the end of a game that is refused; the next game is read.
past_limit() {
    { tiny | head -n 6 && cat && echo && tiny; } >big.yaml
    expect 1 capped 400 60 seabattle verify big.yaml
    has stdout "limit of $1"
    has stdout '2 games: 1 finished, 1 invalid'
}

repeat() {
    awk -v text="$1" -v count="$2" 'BEGIN { for (i = 0; i < count; i++) printf text, i, i }'
}

test_limits() {
    { echo -n 'notes: ' && head -c 5M /dev/zero | tr '\0' x; } | past_limit '4 MiB'
    head -c 40M /dev/zero | past_limit '4 MiB: the file is damaged'
    repeat "# $(printf '%01000d' 0)\n" 34000 | past_limit '32 MiB'
    { echo -n 'notes: ' && repeat '[' 1000000; } | past_limit '32 levels of nesting'
    { echo 'notes:' && repeat '- ' 1000000; } | past_limit '32 levels of nesting'
    { echo 'notes:' && repeat '- x\n' 100000; } | past_limit '100000 keys and values'
    { echo -n 'notes: a' && repeat ' ' 1000000 && repeat 'b ' 1000000; } | past_limit '4096 spaces'
    { echo 'notes: |' && repeat '\n' 1000000 && repeat ' b\n' 1000000; } | past_limit '4096 spaces'
    repeat 'x-%d: &a%d 1\n' 101 | past_limit '100 YAML anchors'
    { echo 'notes: &a x' && repeat 'x-%d: *a\n' 101; } | past_limit '100 YAML aliases'
    { echo 'notes: &a0 x' && for i in {1..20}; do
        echo "x-$i: &a$i [*a$((i - 1)), *a$((i - 1))]"
    done; } | past_limit '100000 keys and values'
    { echo 'events:' && repeat '- a hints\n' 5001; } | past_limit 'hints in one game is 5000'
    echo "match: {game: 1, id: $(printf '%0256d' 0)}" | past_limit '255 bytes'
}

test_endless_input_is_given_up() {
    expect 2 capped 400 120 seabattle verify /dev/zero
    has stdout 'game 1: invalid: zero bytes'
    has stderr 'limit of 256 MiB'
}

test_tag_directives_are_refused_before_libyaml_compares_them_all() {
    { tiny && echo ... && repeat '%%TAG !t%d! x\n' 200000; } >tags.yaml
    expect 1 capped 400 60 seabattle verify tags.yaml
    has stdout 'tags.yaml:17:1: game 1: invalid: YAML tags are not supported'
}

test_memory_does_not_grow_with_the_file() {
    tiny >one.yaml
    repeat "$(sed 's/$/\\n/' one.yaml | tr -d '\n')x-padding: $(printf '%02000d' 0)\n" 30000 |
        expect 0 capped 48 200 seabattle verify -
    has stdout '30000 games: 30000 finished'
}

test_format_1_names_the_format_that_allows_another_order() {
    printf '%s\n' 'seabattle: 1' 'variant: {grid: 2x1, fleet: [2]}' 'players: {a: N, b: S}' \
        'events: [b places A1-B1]' >game.yaml
    expect 1 seabattle verify game.yaml
    cat stdout stderr >told
    has told "write 'seabattle: 3'"
}

run_tests
