#!/usr/bin/env bash
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

TINY=(russian --set grid=4x3 --set 'fleet=[2,1]')

field() { /usr/bin/python3 -c "import json; odds = json.load(open('stdout')); print($1)"; }

# on_terminal COMMAND...: its output, as a terminal gets it, goes to the file stdout.
on_terminal() {
    /usr/bin/python3 -c 'import pty, sys; sys.exit(pty.spawn(sys.argv[1:]) != 0)' "$@" >stdout
}

test_json_has_the_published_counts() {
    expect 0 seabattle odds russian --json
    same "$(field 'list(odds), repr(odds["layouts"]), odds["exact"]')" \
        "['layouts', 'cells', 'exact'] '1855545978831780' True"
    same "$(field 'repr(odds["cells"][0][2]), odds["cells"][1][1]')" "'475795243932227' 273993917558420"
    expect 0 seabattle odds hasbro --json
    same "$(field 'odds["layouts"]')" 15046987768
}

test_a_fleet_that_cannot_fit_has_no_layouts() {
    local setting
    for setting in grid=6x6 grid=8x6 grid=3x3 'fleet=[26]' mines=90; do
        expect 0 seabattle odds russian --set "$setting" --json
        same "$(field 'odds["layouts"], odds["exact"]')" '0 True'
        has stderr impossible
    done
    expect 0 seabattle odds russian --set grid=26x26 --set mines=400
    has stdout ': 0 layouts'
}

test_cells_come_in_rows() {
    printf 'x.o.\n....\n...o\n' | expect 0 seabattle odds "${TINY[@]}" --board - --json
    same "$(field 'odds["layouts"], *(",".join(row) for row in odds["cells"])')" "9 9,5,0,2 4,0,1,2 1,1,2,0"
}

test_the_table_shows_chances_and_what_is_known() {
    printf 'x.o.\n....\n...o\n' >board
    expect 0 seabattle odds "${TINY[@]}" --board board
    has stdout '9 layouts'
    has stdout 'Afloat: 2 1'
    has stdout ' 1     x  55.6     o  22.2'
    has stdout ' 2  44.4     0  11.1  22.2'
    has stdout 'Likeliest, at 55.6%: B1'
    lacks stdout $'\033'
    same "$(cat stderr)" ''
}

test_a_terminal_gets_a_heat_map_unless_it_wants_no_colour() {
    TERM=xterm on_terminal seabattle odds "${TINY[@]}"
    has stdout $'\033[37;44m'
    lacks stdout ';5;'
    TERM=vt100 on_terminal seabattle odds "${TINY[@]}"
    lacks stdout $'\033'
    TERM=xterm-256color on_terminal seabattle odds "${TINY[@]}"
    has stdout $'\033[38;5;253;48;5;17m'
    has stdout $'\033[38;5;16;48;5;228m'
    TERM=xterm NO_COLOR=1 on_terminal seabattle odds "${TINY[@]}"
    has stdout Likeliest
    lacks stdout $'\033'
    TERM=dumb on_terminal seabattle odds "${TINY[@]}"
    lacks stdout $'\033'
}

test_a_board_reads_the_same_however_it_was_saved() {
    printf 'x.o.\n....\n#..o\n' >clean
    seabattle odds "${TINY[@]}" --board clean --json >expected
    tr '\n' '\r' <clean >mac
    printf '\xEF\xBB\xBF# Round 2\r\n  A B C D\r\n1 X . O .\r\n2 . . . .\r\n3 # . . 0' >windows
    iconv -t UTF-16 clean >wide
    for file in mac windows wide; do
        expect 0 seabattle odds "${TINY[@]}" --board $file --json
        cmp stdout expected
    done
}

test_no_estimate_is_made_up() {
    expect 2 seabattle odds russian --set grid=6 --set bent=true
    has stderr 'there is no estimate'
    same "$(cat stdout)" ''
}

test_faults_name_their_place() {
    printf '....\n..q.\n....\n' >board
    expect 2 seabattle odds "${TINY[@]}" --board board
    has stderr 'board:2:3: "q" is not a cell'
    expect 2 seabattle odds russian --board missing
    has stderr 'missing: cannot'
    expect 2 seabattle odds russian --board .
    expect 2 capped 300 20 seabattle odds russian --board /dev/zero
    has stderr 'limit of 1 MiB'
    yes '' | expect 2 capped 300 20 seabattle odds russian --board - || [[ $? == 141 ]]
    has stderr 'limit of 1 MiB'
}

test_an_impossible_board_gives_zero_and_says_so() {
    local rows
    for rows in 'x... .x.. ....' 'xxx. .... ....' '.... .### ....' '*... .... ....' '#... .... ...#'; do
        tr ' ' '\n' <<<"$rows" >board
        expect 0 seabattle odds "${TINY[@]}" --board board --json
        same "$(field 'odds["layouts"], set(sum(odds["cells"], []))')" "0 {'0'}"
        has stderr 'the board is impossible'
    done
    has stderr 'board:3:4:'
    expect 0 seabattle odds "${TINY[@]}" --board board
    has stdout ': 0 layouts'
}

test_afloat_settles_what_the_sunk_cells_do_not() {
    local variant=(hasbro --set grid=5x2)
    variant+=(--set 'fleet=[5,3,2]')
    printf '#####\n.....\n' >board
    expect 2 seabattle odds "${variant[@]}" --board board
    has stderr '--afloat 3,2 or --afloat 5'
    expect 0 seabattle odds "${variant[@]}" --board board --afloat '2, 3'
    has stdout '2 layouts'
    expect 0 seabattle odds "${variant[@]}" --board board --afloat 5
    matches stdout ': 1 layout$'
    expect 2 seabattle odds "${variant[@]}" --board board --afloat 5,2
    has stderr 'need a ship that --afloat lists'
}

test_afloat_must_be_part_of_the_fleet() {
    expect 0 seabattle odds russian --afloat 4
    has stdout '140 layouts'
    expect 2 seabattle odds russian --afloat 4,4
    has stderr 'more ships of length 4 than the fleet has'
    expect 2 seabattle odds russian --afloat 99999999999999999999
    has stderr 'the fleet has none'
    expect 2 seabattle odds russian --afloat four
    has stderr 'such as 4,3,1'
}

test_past_the_limit_it_refuses_or_labels_an_estimate() {
    expect 2 capped 1500 60 seabattle odds russian --set grid=26x26
    has stderr 'too many layouts to count'
    has stderr '--estimate'
    expect 0 seabattle odds russian --set grid=26x26 --estimate
    has stdout 'an estimate'
    expect 0 seabattle odds russian --set grid=26x26 --estimate --json
    same "$(field 'odds["exact"], sum(map(int, sum(odds["cells"], []))) / int(odds["layouts"])')" 'False 20.0'
    expect 0 seabattle odds classic --estimate --json
    same "$(field 'odds["exact"]')" True
}

test_labels_do_not_multiply_the_layouts() {
    local variant
    for variant in hasbro-official hasbro-sinkings salvo-totals; do
        expect 0 seabattle odds $variant --json
        same "$(field 'odds["layouts"], odds["exact"]')" '15046987768 True'
    done
    expect 0 seabattle odds hasbro-official --afloat 'submarine, 2'
    has stdout 'Afloat: 3 2'
    expect 2 seabattle odds hasbro-official --afloat Carrier,Carrier
    has stderr 'more ships like Carrier than the fleet has'
}

test_islands_hold_no_ship() {
    printf '....\n....\n...o\n' >board
    expect 0 seabattle odds "${TINY[@]}" --board board --json
    mv stdout expected
    expect 0 seabattle odds "${TINY[@]}" --set 'islands=[D3]' --json
    cmp stdout expected
    printf '....\n....\n...x\n' >board
    expect 0 seabattle odds "${TINY[@]}" --set 'islands=[D3]' --board board
    has stderr 'board:3:4: the board is impossible: the cell D3 is an island'
}

test_shapes_are_counted_where_few_and_else_estimated() {
    expect 0 seabattle odds russian --set grid=3x3 --set 'fleet=[3]' --set bent=true --json
    same "$(field 'odds["layouts"], odds["cells"][1][1], odds["exact"]')" '22 14 True'
    printf '##..\n#...\n....\n' >board
    expect 0 seabattle odds russian-bent --set grid=4x3 --set 'fleet=[3,2]' --board board --json
    same "$(field 'odds["layouts"], odds["cells"][0][0], odds["cells"][2][3]')" '3 3 2'
    expect 0 seabattle odds archipelago
    has stdout 'an estimate'
    has stdout 'Afloat: 5 4 (Trawler) 4 (Ferry) 3 (Tug) 3 (Ketch) 2 2'
}

test_marks_mean_what_the_rules_tell() {
    local strait=(hasbro --set grid=6x1 --set 'fleet=[2,2]')
    printf 'xx....\n' >board
    expect 0 seabattle odds "${strait[@]}" --board board
    has stdout ': 0 layouts'
    expect 0 seabattle odds "${strait[@]}" --set tells=nothing --board board
    has stdout ': 3 layouts'
    printf '.x#x..\n' >board
    expect 0 seabattle odds "${strait[@]}" --set tells=sinkings --board board --json
    same "$(field 'odds["layouts"], *odds["cells"][0]')" '2 1 2 2 2 1 0'
    printf '##....\n' >board
    expect 0 seabattle odds "${strait[@]}" --set tells=sinkings --board board
    has stdout ': 3 layouts'
    has stdout 'Afloat: 2'
}

test_the_table_follows_the_language() {
    LC_ALL=C.UTF-8 expect 0 seabattle odds russian --lang ru
    has stdout '1 855 545 978 831 780 расстановок'
    has stdout '     А     Б     В'
    has stdout '25,6%: В1'
    LC_ALL=C.UTF-8 expect 0 seabattle odds "${TINY[@]}" --lang nb --set columns=VIND
    has stdout '     V     I     N     D'
}

run_tests
