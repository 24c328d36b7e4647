#!/usr/bin/env bash
# The commands `variants` and `check`, and the JSON Schema.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

RUSSIAN='[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]'
CLASSIC='[5, 4, 3, 3, 2]'

# rules ARGUMENT...: the values from `grid` on, on one line. No two failures are alike.
rules() {
    { seabattle check "$@" || printf '\n\nfailed: %s\n' "$BASHPID"; } | sed -n '3,$s/^[a-z_]*: //p' | paste -sd '|'
}

test_the_shipped_variants() {
    expect 0 seabattle variants
    same "$(wc -l <stdout)" 15
    matches stdout '^morskoj-boj +The Russian fleet'
    local none='{count: 0, effect: reveal}'
    same "$(rules classic)" "10x10|$CLASSIC|none|false|false|$none"
    same "$(rules classic-salvo)" "10x10|$CLASSIC|none|ships|false|$none"
    same "$(rules hasbro)" "10x10|$CLASSIC|any|false|false|$none"
    same "$(rules russian)" "10x10|$RUSSIAN|none|false|false|$none"
    same "$(rules russian-salvo)" "10x10|$RUSSIAN|none|ships|false|$none"
    same "$(rules russian-mines)" "10x10|$RUSSIAN|none|false|false|{count: 3, effect: reveal}"
    same "$(rules russian-corners)" "10x10|$RUSSIAN|corners|false|false|$none"
    same "$(rules morskoj-boj)" "10x10|$RUSSIAN|none|false|true|$none"
    same "$(rules german)" "10x10|[5, 4, 4, 3, 3, 3, 2, 2, 2, 2]|none|false|false|$none"
    same "$(rules hasbro-official)" "10x10|any|false|false|$none|hits"
    same "$(rules hasbro-sinkings)" "10x10|any|false|false|$none|sinkings"
    same "$(rules salvo-totals)" "10x10|any|ships|false|$none|hits|true"
    same "$(rules russian-bent)" "10x10|$RUSSIAN|none|false|true|$none|true"
    same "$(rules russian-blind)" "10x10|$RUSSIAN|none|false|false|$none|nothing"
    seabattle check hasbro-official | sed -n 's/^  - {name: \(.*\), size: \(.\)}/\1 \2/p' >ships
    same "$(paste -sd , ships)" 'Carrier 5,Battleship 4,Cruiser 3,Submarine 3,Destroyer 2'
}

# A typed replay may name one, and then its digest depends on the variant's name and description.
test_the_shipped_variants_never_change() {
    local name
    for name in classic{,-salvo} german hasbro morskoj-boj russian{,-corners,-mines,-salvo}; do
        seabattle check "$name"
    done >all
    same "$(b2sum -l 64 <all)" '760cad0183b170b5  -'
    for name in archipelago hasbro-{official,sinkings} russian-{bent,blind} salvo-totals; do
        seabattle check "$name"
    done >all
    same "$(b2sum -l 64 <all)" '6548680d55edba89  -'
}

test_a_grid_too_small_says_which_size_would_do() {
    local case name small nearly large
    for case in russian:4:6:7x7 german:4:8:9x9 hasbro:2:4:5x5 russian:12x2:12x4:12x5 russian-mines:3:7:8x8; do
        IFS=: read -r name small nearly large <<<"$case"
        expect 1 seabattle check "$name" --set "grid=$nearly"
        expect 1 seabattle check "$name" --set "grid=$small"
        has stderr "; $large would do"
        expect 0 seabattle check "$name" --set "grid=$large"
    done
    expect 1 seabattle check classic --set 'fleet={26: 14}'
    lacks stderr 'would do'
}

test_handicaps_and_limited_shots_are_told_in_words() {
    expect 0 seabattle play russian --set 'salvo={a: enemy_ships, b: 1}' --set 'shots={a: 20, b: 35}' \
        --set shoot_again.b=yes --vs random --fleet auto
    matches stdout '^If you fire first: .* one shot for each enemy ship afloat\..* You have 20 shots in all\.$'
    has stdout 'If you fire second: A turn is one shot. After a hit, you fire again. You have 35 shots in all.'
    has stdout 'When nobody has a shot left, whoever has more ships afloat wins'
}

test_every_key_is_optional() {
    : >bare.yaml
    expect 0 seabattle check bare.yaml
    has stdout 'name: bare'
    has stderr 'bare.yaml: warning: the file sets nothing'
    same "$(rules bare.yaml)" "10x10|$CLASSIC|none|false|false|{count: 0, effect: reveal}"
    echo 'grid: 10' >one.yaml
    expect 0 seabattle check one.yaml
    [[ ! -s stderr ]]
}

test_house_rules() {
    cat >house.yaml <<'END'
columns: республика
islands: [с3, у5-у7]
base: morskoj-boj
fleet:
  - 2
  - {name: "Sea  dog", size: 3}
  - {name: Tender, shape: [.XX, .X.]}
  - {name: Carrier, shape: [XXXXX]}
  - {name: SEA DOG, size: 3}
  - {shape: [X., XX]}
equal_turns: yes
totals: true
tells: Hits
salvo: longest
END
    cat >wanted <<'END'
name: house
description: ""
grid: 10x10
fleet:
  - {name: Carrier, size: 5}
  - {name: Sea dog, size: 3}
  - {name: Sea dog, size: 3}
  - {name: Tender, shape: [XX, X.]}
  - {shape: [X., XX]}
  - 2
touching: none
salvo: longest
shoot_again: true
mines: {count: 0, effect: reveal}
islands: [C3, E5, E6, E7]
tells: hits
totals: true
equal_turns: true
columns: РЕСПУБЛИКА
END
    seabattle check house.yaml | diff - wanted
    seabattle check wanted | diff - wanted
    # Under `bent`, a straight shape says more than a size.
    expect 0 seabattle check house.yaml --set bent=yes
    has stdout '{name: Carrier, shape: [XXXXX]}'
    same "$(rules house.yaml --set fleet=russian --set islands= --set columns= --set tells=cells \
        --set totals=no --set equal_turns=off --set salvo=no)" "$(rules morskoj-boj)"
    same "$(rules classic --set grid=9 --set base=russian-blind)" \
        "9x9|$RUSSIAN|none|false|false|{count: 0, effect: reveal}|nothing"
    expect 1 seabattle check house.yaml --set grid=12
    has stderr 'as many letters as the grid is wide, 12, and not 10'
}

test_handicaps_and_limited_shots() {
    local none='{count: 0, effect: reveal}'
    printf '%s\n' 'salvo: {A: 2, b: enemy ships}' 'shoot_again: {b: yes}' 'shots: 35' >child.yaml
    same "$(rules child.yaml)" "10x10|$CLASSIC|none|{a: 2, b: enemy_ships}|{a: false, b: true}|$none|35"
    same "$(rules child.yaml --set salvo.b=2 --set shoot_again=no --set shots.a=no)" \
        "10x10|$CLASSIC|none|2|false|$none|{a: false, b: 35}"
    seabattle check child.yaml >first.yaml
    seabattle check first.yaml | cmp - first.yaml
    expect 1 seabattle check classic --set bent.a=yes
    has stderr "'bent' is the same for both seats"
    expect 1 seabattle check russian-blind --set shots.b=9
    has stderr "'tells: nothing' cannot go with 'shots'"
    expect 1 seabattle check russian-blind --set salvo.b=enemy_ships
    has stderr "'tells: nothing' cannot go with 'salvo: enemy_ships'"
}

test_a_base_of_ones_own() {
    mkdir -p club/shared
    printf '%s\n' 'base: russian' 'grid: 12' 'salvo: 3' >club/shared/house.yaml
    echo '{base: shared/house.yaml, salvo: {b: 1}}' >club/friday.yaml
    local wanted="12x12|$RUSSIAN|none|{a: 3, b: 1}|false|{count: 0, effect: reveal}"
    same "$(rules club/friday.yaml)" "$wanted"
    same "$(rules classic --set base=club/friday.yaml)" "$wanted"

    printf '%s\n' 'seabattle: 3' 'variant: {base: club/friday.yaml}' 'players: {a: N, b: S}' events: >game.yaml
    expect 1 seabattle verify game.yaml
    has stdout "'club/friday.yaml' is not a shipped variant"

    echo 'grid: 99' >>club/shared/house.yaml
    expect 1 seabattle check club/friday.yaml
    has stderr 'club/friday.yaml:1:8: in the base club/shared/house.yaml:4: '
    rm club/shared/house.yaml
    expect 1 seabattle check club/friday.yaml
    has stderr 'in the base club/shared/house.yaml: '
    echo 'base: ../friday.yaml' >club/shared/house.yaml
    expect 1 seabattle check club/friday.yaml
    has stderr 'round in a circle'

    local depth
    for depth in {0..8}; do
        echo "base: $((depth + 1)).yaml" >"$depth.yaml"
    done
    echo 'grid: 11' >9.yaml
    expect 0 seabattle check 1.yaml
    expect 1 seabattle check 0.yaml
    has stderr 'more than 8 files deep'
}

test_what_check_prints_is_a_variant() {
    seabattle check russian --set 'name=No: #1' --set description=$'two\nlines' >first.yaml
    has first.yaml 'name: "No: #1"'
    seabattle check first.yaml | cmp - first.yaml
    local file
    for file in "$ROOT"/variants/*.yaml; do
        seabattle check "$file" >first.yaml
        seabattle check first.yaml | cmp - first.yaml
    done
}

test_peoples_spellings() {
    local line
    while IFS= read -r line; do
        printf '%b\n' "${line%% => *}" >typed.yaml
        expect 0 seabattle check typed.yaml
        grep -qxF -- "${line##* => }" stdout || fail "$line"
    done <<'END'
grid: 12 x 9 => grid: 12x9
grid: 12×9 => grid: 12x9
GRID : 12X9 => grid: 12x9
grid: 12х9 => grid: 12x9
grid: 12 => grid: 12x12
grid: "12" # a square => grid: 12x12
fleet:\n- 1\n- 3\n- 2 => fleet: [3, 2, 1]
fleet: 2, 3 1 => fleet: [3, 2, 1]
fleet: 4 => fleet: [4]
{"fleet": [3.0], "salvo": 2.0} => fleet: [3]
fleet: 3-2-2 => fleet: [3, 2, 2]
fleet: {2: 3, 5: 1, 4: 0} => fleet: [5, 2, 2, 2]
fleet: 1 x 3, 2×2, 3x1 => fleet: [3, 2, 2, 1, 1, 1]
fleet: [1x2, 2x1, 4] => fleet: [4, 2, 1, 1]
fleet: German => fleet: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]
fleet: [{size: 2, count: 3}] => fleet: [2, 2, 2]
fleet: {Tug: 2, Big tug: 3} =>   - {name: Big tug, size: 3}
fleet: [{name: No, size: 2}] =>   - {name: "No", size: 2}
fleet:\n- shape: |\n    x x\n    . x =>   - {shape: [XX, .X]}
islands: b-8, 3c; A 1 => islands: [A1, C3, B8]
islands: б-7 => islands: [B7]
columns: [b, a, t, l, e, s, h, i, p, ø] => columns: BATLESHIPØ
{"name": "\\ud83d\\udea2 \\\\ud83d\\\\udea2"} => name: "🚢 \\ud83d\\udea2"
Touching: ANY => touching: any
touching: no => touching: none
salvo: Yes => salvo: ships
salvo: off => salvo: false
salvo: 1 => salvo: 1
shoot-again: ON => shoot_again: true
Shoot again: True => shoot_again: true
mines: 2 => mines: {count: 2, effect: reveal}
```yaml\ngrid: 9\n``` => grid: 9x9
grid:\xC2\xA012\xC2\xA0x\xC2\xA09\xC2\xA0# pasted => grid: 12x9
name:\xC2\xA0Mine\ngrid: 9 => name: Mine
mines:\n\xC2\xA0 count: 3 => mines: {count: 3, effect: reveal}
mines:\n\tcount: 3\n\teffect: backfire => mines: {count: 3, effect: backfire}
mines: no => mines: {count: 0, effect: reveal}
mines:\n  Effect: Skip-Turn\n  count: 1 => mines: {count: 1, effect: skip_turn}
name: No => name: "No"
name: 1984 => name: "1984"
description: >\n  Two\n  lines => description: Two lines
%YAML 1.2\n---\ngrid: 9\n... => grid: 9x9
{"grid":"9x8","salvo":true} => grid: 9x8
x-side: &side 9\ngrid: *side => grid: 9x9
grid:\t9\t\n\t\nsalvo: 2 => salvo: 2
END
}

test_files_as_editors_save_them() {
    printf 'name: Морской бой 🚢\nfleet:\n  - 4\n  - 1\ngrid: 9×7\n' >clean.yaml
    seabattle check clean.yaml >wanted
    sed 's/$/\r/' clean.yaml >crlf
    tr '\n' '\r' <clean.yaml >cr
    { printf '\xEF\xBB\xBF' && cat crlf; } >bom
    head -c -1 clean.yaml >unended
    iconv -t UTF-16LE bom >little
    iconv -t UTF-16BE bom >big
    iconv -t UTF-16LE clean.yaml >unmarked
    local file
    for file in crlf cr bom unended little big unmarked; do
        seabattle check $file | cmp - wanted
    done
}

test_settings() {
    same "$(rules russian --set grid=12x11 --set mines.count=3 --set Shoot-Again=yes)" \
        "12x11|$RUSSIAN|none|false|true|{count: 3, effect: reveal}"
    same "$(rules classic --set fleet=2,3 --set mines.effect=backfire --set mines=1)" \
        '10x10|[3, 2]|none|false|false|{count: 1, effect: backfire}'
    same "$(rules classic --set 'fleet=[1, 2]' --set 'mines={count: 2}' --set salvo=4)" \
        '10x10|[2, 1]|none|4|false|{count: 2, effect: reveal}'
    expect 1 seabattle check russian --set gird=9
    has stderr "--set gird=9: unknown key; the nearest is 'grid'"
    expect 1 seabattle check russian --set grid
    has stderr 'KEY=VALUE'
    expect 1 seabattle check russian --set grid=
    has stderr 'grid has no value'
}

test_the_fit_is_checked_after_all_settings() {
    echo 'grid: 3' >small.yaml
    expect 1 seabattle check small.yaml
    expect 0 seabattle check small.yaml --set grid=2 --set fleet=2
    expect 0 seabattle check russian --set grid=7x7
    expect 1 seabattle check russian --set grid=8x6
    has stderr 'fit'
}

test_names_and_paths() {
    expect 2 seabattle check rusian
    has stderr "the nearest is 'russian'"
    expect 2 seabattle check chess
    has stderr 'choose from archipelago, classic'
    has stderr 'salvo-totals'
    expect 2 seabattle check ./missing.yaml
    has stderr 'No such file'
    expect 2 seabattle check .
    has stderr 'Is a directory'
    same "$(rules Morskoj_Boj)" "10x10|$RUSSIAN|none|false|true|{count: 0, effect: reveal}"
    echo 'grid: 9' >russian
    [[ $(rules russian) == 10x10* && $(rules ./russian) == 9x9* ]]
}

# Each file's first line says what the error is, and where.
test_invalid_variants() {
    local file
    for file in "$ROOT"/tests/invalid/variants/*.yaml; do
        expect 1 seabattle check "$file"
        has stderr "$file:$(sed -n '1s/^# //p' "$file")"
        [[ ! -s stdout ]]
    done
}

test_limits() {
    expect 1 capped 200 20 seabattle check /dev/zero
    has stderr 'limit of 1 MiB'
    echo "fleet: [$(seq -s , 101 | sed 's,[0-9]\+,1,g')]" >many.yaml
    expect 1 seabattle check many.yaml
    has stderr 'limit of 100 ships'
    expect 0 seabattle check classic --set "name=$(printf '%0255d' 0)"
    expect 1 seabattle check classic --set "name=$(printf '%0256d' 0)"
    has stderr 'limit of 255 bytes'
}

test_the_schema() {
    seabattle variants --schema | diff - "$ROOT/variants/variant.schema.json"
    /usr/bin/python3 "$ROOT/tests/cli/variants_schema.py" "$ROOT"
}

run_tests
