#!/usr/bin/env bash
# The screen speaks three languages, and nothing else does.
source "$(dirname "$0")/../support/lib.sh"
source "$ROOT/tests/support/plain.sh"

readonly ENGLISH='D3-D4 B4|hint|B1|A3|A4|C1' RUSSIAN='г3-г4 б4|подсказка|Б1|а3|4А|в 1'
readonly LOCALES=(nb_NO.UTF-8 nb_NO.ISO-8859-1 ru_RU.UTF-8 ru_RU.KOI8-R)

LOCALE_FOLDER=$(mktemp -d)
trap 'rm -rf "$LOCALE_FOLDER"' EXIT

# Few machines have these locales, so the first test that needs them builds them.
use_real_locales() {
    local name
    for name in "${LOCALES[@]}"; do
        if [[ ! -d $LOCALE_FOLDER/$name ]]; then
            localedef -i "${name%.*}" -f "${name#*.}" "$LOCALE_FOLDER/$name"
        fi
        same "$(env LOCPATH="$LOCALE_FOLDER" LC_ALL="$name" locale decimal_point)" ,
    done
    # glibc's newlocale never frees its copy of LOCPATH.
    echo leak:argz_add_sep >known-leaks
    export LOCPATH=$LOCALE_FOLDER LSAN_OPTIONS=suppressions=$PWD/known-leaks:print_suppressions=0
}

# speaks WORDS VARIABLE=VALUE... [-- OPTION...]
speaks() {
    local words=$1 settings=()
    for (( ; $# > 1; )); do
        shift
        [[ $1 != -- ]] || break
        settings+=("$1")
    done
    [[ -e game.yaml ]] || typing "$ENGLISH"
    expect 0 env -u LANG "${settings[@]}" "${PROGRAM:-seabattle}" replay game.yaml "${@:2}"
    has stdout "$words"
    same "$(cat stderr)" ''
}

test_translations_are_complete() {
    expect 0 "$ROOT/tools/translations" --check
}

test_the_check_finds_each_kind_of_bad_translation() {
    mkdir -p tools core/engine/text/po core/terminal/plain
    cp "$ROOT/tools/translations" tools
    printf '%s\n' '_("%d ships");' 'N_("{place} sinks");' >core/terminal/plain/a.c
    expect 1 tools/translations plain
    has stderr 'ru.po lacks'
    local po=core/engine/text/po/plain
    sed -i '/^msgid "%d/{n;s/""/"%d skip"/};/^msgid "{/{n;s/""/"{place} synker"/}' $po/*.po
    expect 0 tools/translations --check
    cp $po/nb.po good.po
    local damage
    for damage in 's/%d skip/%s skip/' 's/^#, c-format/#, fuzzy, c-format/' \
        's/{place} synker/{sted} synker/' 's/^#, c-format/msgid "gone"\nmsgstr "borte"\n\n&/'; do
        sed "$damage" good.po >$po/nb.po
        expect 1 tools/translations --check
    done
    cp good.po $po/nb.po
    cp -r core/terminal/plain core/terminal/tui
    cp -r $po core/engine/text/po/tui
    sed -i 's/%d skip/%d båter/' core/engine/text/po/tui/nb.po
    expect 1 tools/translations --check
    has stderr 'disagree'
}

test_the_option_needs_no_generated_locale() {
    local setting
    for setting in LANG=C LANG=C.UTF-8 LANG= LC_ALL=POSIX LANG=xx_XX.UTF-8 LANGUAGE=nb TERM=dumb; do
        speaks 'стреляет в В1: убил.' "$setting" -- --lang ru
        speaks 'skyter på A3: treff.' "$setting" -- --lang nb
    done
    speaks 'fires at A3: hit.' LANG=ru_RU.UTF-8 LANGUAGE=ru -- --lang en
    expect 2 seabattle replay game.yaml --lang klingon
    has stderr 'en, nb, ru'
}

test_the_language_follows_the_locale() {
    speaks 'мимо' LANG=ru_RU.UTF-8
    speaks ': bom.' LANG=nb_NO.UTF-8
    speaks ': bom.' LANG=nn_NO.UTF-8
    speaks ': bom.' LANG=no_NO
    speaks ': bom.' LANG=ru_RU.UTF-8 LC_MESSAGES=nb_NO.UTF-8
    speaks ': miss.' LANG=ru_RU.UTF-8 LC_ALL=C LANGUAGE=ru
    speaks ': miss.' LANG=de_DE.UTF-8
    speaks 'мимо' LANG=de_DE.UTF-8 LANGUAGE=de:ru:nb
}

test_the_program_needs_no_catalogue_beside_it() {
    cp "$BUILD/seabattle" alone
    PROGRAM=./alone speaks ': bom.' LANG=C -- --lang nb
}

test_a_game_gives_the_same_bytes_in_every_language() {
    use_real_locales
    typing "$ENGLISH"
    mv game.yaml english.yaml
    LC_ALL=nb_NO.UTF-8 typing "Hjelp|FLÅTE|${ENGLISH/hint/tips}"
    has stdout 'Du vant.'
    lacks stdout 'er ikke en rute'
    cmp game.yaml english.yaml
    LC_ALL=ru_RU.UTF-8 typing "$RUSSIAN"
    has stdout '   А Б В Г'
    cmp game.yaml english.yaml
    LANG=C typing "${RUSSIAN/подсказка/hint}" --lang ru
    cmp game.yaml english.yaml
}

test_unnamed_people_are_named_in_the_screens_language() {
    expect 0 seabattle play --vs human --lang ru --save game.yaml <<<resign
    has stdout 'Побеждает Игрок Б.'
    has game.yaml 'Player B'
}

test_every_documented_word_is_understood() {
    local english bokmal russian language word
    # shellcheck disable=SC2016
    while IFS='|' read -r _ english bokmal russian _; do
        for language in "nb:$bokmal" "ru:$russian"; do
            typing "$english" --lang "${language%:*}"
            mv stdout wanted
            while read -r word; do
                typing "$word" --lang "${language%:*}"
                cmp stdout wanted
            done < <(tr , '\n' <<<"${language#*:}")
        done
    done < <(sed -n '/^| `help`/,/^| `mines`/{/^| `/s/`//gp}' "$ROOT/docs/languages.md")
    [[ -s wanted ]] || fail 'the table of words was not found'
}

test_latin_letters_are_refused_in_a_russian_game() {
    typing 'г3-г4 б4|B1|C1|В1|СДАТЬСЯ' --lang ru
    has stdout 'В записи «B1» латинская буква'
    same "$(moves a)" 'a places D3-D4 B4|a fires C1 sunk|a resigns'
}

test_an_eight_bit_terminal_is_read_and_written_in_its_encoding() {
    use_real_locales
    typing "$RUSSIAN" --lang ru
    sed 's/«/<</g; s/»/>>/g' stdout >wanted
    mv game.yaml wanted.yaml
    tr '|' '\n' <<<"$RUSSIAN" | iconv -t KOI8-R >typed
    LC_ALL=ru_RU.KOI8-R expect 0 play_tiny <typed
    iconv -f KOI8-R stdout | cmp - wanted
    cmp game.yaml wanted.yaml
    LC_ALL=nb_NO.ISO-8859-1 typing "$ENGLISH"
    iconv -f ISO-8859-1 stdout | grep -qF 'Du skyter på A3: treff.'
    LC_ALL=nb_NO.ISO-8859-1 typing "$ENGLISH" --lang ru
    has stdout 'You win.'
    has stderr 'ISO-8859-1, cannot show'
}

# All that programs read: reruns of the corpus, JSON, and a game by a script that would notice.
machine_output() {
    seabattle verify --rerun --json "$ROOT"/tests/corpus/v1/*.yaml
    seabattle analyze game.yaml --json
    seabattle odds tiny.yaml --json
    seabattle verify --json missing.yaml 2>&1 || true
    expect 0 seabattle play tiny.yaml --vs curious.lua --seed 1 --fleet auto --second --save curious.yaml \
        --force
    cat stderr curious.yaml
}

test_the_corpus_reruns_the_same_under_real_locales() {
    use_real_locales
    typing "$ENGLISH"
    cat >curious.lua <<'LUA'
return { fire = function()
  local high = "\229\230\248"
  error(table.concat({ 1.5, ("%.1f"):format(2.5), tostring(tonumber("1,5")), tostring("a" < "B"),
    high:upper():byte(), select(2, high:gsub("%a", "")), #("%q"):format("\133") }, " "))
end }
LUA
    LC_ALL=C machine_output >wanted
    has wanted '"finished"'
    has wanted '1.5 2.5 nil false 229 0 3'
    local name
    for name in "${LOCALES[@]}"; do
        LC_ALL=$name LANGUAGE=${name%%_*} machine_output >got
        diff wanted got
    done
}

run_tests
