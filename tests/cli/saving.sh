#!/usr/bin/env bash
# Nothing is lost: how `play` saves and resumes.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

GAME=(play russian --vs hunter --seed 18446744073709551615 --fleet auto)

# Shots that are already taken are refused at no cost, so this list finishes any 10x10 game.
all_cells() { printf '%s\n' {A..J}{1..10}; }

status_of() { seabattle verify --json "$1" | jq -r .status; }

wait_for() {
    local tries
    for ((tries = 0; tries < 6000; tries++)); do
        if "$@"; then return; fi
        sleep 0.02
    done
    fail "never happened: $*"
}

# Starts a game that waits on the descriptor 3; its process is $player.
start_waiting() {
    mkfifo keys
    seabattle "$@" <keys >screen 2>&1 &
    player=$!
    exec 3>keys
}

typed_game() {
    cat <<'GAME'
---
seabattle: 1
variant: {name: Tiny, grid: 4x4, fleet: [2, 1]}
players: {a: {name: North}, b: {name: South}}
events:
  - a places A1-B1 D4  # from paper
  - b places A3-A4 C1
  - a fires A3 hit
GAME
}

test_a_game_is_saved_by_default_and_verifies() {
    all_cells | expect 0 seabattle "${GAME[@]}"
    all_cells | expect 0 seabattle "${GAME[@]}"
    local saves=(data/seabattle/*.yaml)
    same "${#saves[@]}" 2
    cmp "${saves[@]}"
    has "${saves[0]}" 'seed: "18446744073709551615"'
    same "$(status_of "${saves[0]}")" finished
    expect 0 seabattle verify --rerun "${saves[0]}"
    expect 0 seabattle replay "${saves[0]}"
    has stdout hunter
}

test_without_a_seed_each_game_gets_its_own() {
    expect 0 seabattle play --fleet auto --save one.yaml
    expect 0 seabattle play --fleet auto --save two.yaml
    same "$(grep -h '^seed:' one.yaml two.yaml | sort -u | wc -l)" 2
}

test_a_resumed_game_gives_the_same_bytes() {
    all_cells | expect 0 seabattle "${GAME[@]}" --save whole.yaml
    all_cells | sed -n 1,20p | expect 0 seabattle "${GAME[@]}" --save parts.yaml
    same "$(status_of parts.yaml)" unfinished
    truncate -s -4 parts.yaml
    all_cells | expect 0 seabattle play --resume parts.yaml
    has stderr "is torn"
    cmp whole.yaml parts.yaml
}

test_the_last_game_of_a_file_is_the_one_resumed() {
    all_cells | expect 0 seabattle "${GAME[@]}" --save whole.yaml
    echo A1 | expect 0 seabattle "${GAME[@]}" --save begun.yaml
    cat whole.yaml begun.yaml >both.yaml
    all_cells | expect 0 seabattle play --resume both.yaml
    cat whole.yaml whole.yaml | cmp - both.yaml
}

test_a_typed_file_is_left_as_it_is() {
    typed_game >typed.yaml
    printf '%s\n' D1 A4 D2 C1 | expect 0 seabattle play --resume typed.yaml
    has stderr "typed.yaml is left as it is"
    typed_game | cmp - typed.yaml
    same "$(seabattle verify --json data/seabattle/*.yaml | jq -r .winner)" a
    expect 0 seabattle play --resume typed.yaml --save chosen.yaml
    has chosen.yaml "a fires A3 hit"
}

test_resuming_drops_nothing_that_somebody_added() {
    echo A1 | expect 0 seabattle "${GAME[@]}" --save begun.yaml
    all_cells | expect 0 seabattle "${GAME[@]}" --save whole.yaml
    local game note
    for game in begun whole; do
        for note in '# my note\n' '# my note' 'try the corners' '  - a note to self' \
            '  - a fires B2 # next' '...\n# my note\n' '---\n# my note' '\n\nmore'; do
            { cat "$game.yaml" && printf %b "$note"; } | tee game.yaml >before.yaml
            all_cells | seabattle play --resume game.yaml >stdout 2>stderr || true
            cmp before.yaml game.yaml
        done
    done
}

test_a_game_does_not_write_over_what_was_added_meanwhile() {
    local typed
    for typed in undo 'A2\nmiss'; do
        start_waiting play classic --vs paper --fleet paper --save game.yaml
        printf 'A1\nmiss\n' >&3
        wait_for grep -qs "a fires" game.yaml
        printf '# my note' >>game.yaml
        cp game.yaml before.yaml
        printf '%b\n' "$typed" >&3
        exec 3>&-
        wait "$player" || true
        has screen 'another program has changed the file'
        cmp before.yaml game.yaml
        rm keys game.yaml
    done
}

test_a_game_does_not_go_on_in_an_editors_backup() {
    start_waiting play classic --vs paper --fleet paper --save game.yaml
    printf 'A1\nmiss\n' >&3
    wait_for grep -qs "a fires" game.yaml
    sed -i.old '1i # my note' game.yaml
    cp game.yaml.old before.yaml
    printf 'A2\nmiss\n' >&3
    exec 3>&-
    wait "$player" || true
    has screen 'deleted or replaced'
    cmp before.yaml game.yaml.old
}

test_an_invalid_game_is_not_resumed() {
    typed_game | sed 's/A3 hit/A3 miss/' >typed.yaml
    expect 2 seabattle play --resume typed.yaml
    has stderr "typed.yaml:8"
    [[ ! -e data ]]
}

test_a_script_left_out_of_the_file_is_found_by_its_digest() {
    echo 'return { fire = function(view) return view.targets[1] end }' >first.lua
    echo A1 | expect 0 seabattle play --vs first.lua --fleet auto --no-source --save game.yaml
    expect 2 seabattle play --resume game.yaml
    has stderr "--bot FILE"
    all_cells | expect 0 seabattle play --resume game.yaml --bot first.lua
    lacks game.yaml "view.targets"
    same "$(status_of game.yaml)" finished
}

test_what_a_script_prints_goes_only_to_the_log() {
    printf '%s\n' 'return { fire = function(view)' 'print("secret\27[2J")' \
        'return view.targets[1] end }' >talker.lua
    echo A1 | expect 0 seabattle play --vs talker.lua --fleet auto
    lacks stdout secret
    lacks stderr secret
    echo A1 | expect 0 seabattle play --vs talker.lua --fleet auto --log prints
    same "$(cat prints)" "secret?[2J"
}

test_no_file_is_overwritten_without_force() {
    echo precious >game.yaml
    expect 2 seabattle "${GAME[@]}" --save game.yaml
    has stderr "--force"
    same "$(cat game.yaml)" precious
    expect 0 seabattle "${GAME[@]}" --save game.yaml --force
    same "$(status_of game.yaml)" unfinished
    expect 2 seabattle replay game.yaml --html game.yaml --force
    same "$(status_of game.yaml)" unfinished
}

test_not_even_force_replaces_what_is_read() {
    echo 'fleet: [2]' >rules.yaml
    echo A1-A2 >fleet.txt
    echo 'return 1' >helper.lua
    echo 'return {api = 2, fire = function(view) return view.targets[require "helper"] end}' >mine.lua
    ln helper.lua link.lua
    cksum rules.yaml fleet.txt ./*.lua >before
    local input option
    for input in rules.yaml fleet.txt mine.lua helper.lua link.lua; do
        for option in --save --log; do
            expect 2 seabattle play rules.yaml --vs mine.lua --fleet fleet.txt "$option" "./$input" --force
            has stderr 'would be lost'
        done
    done
    cksum rules.yaml fleet.txt ./*.lua | cmp - before
    expect 2 seabattle play --save both --log both --force
    has stderr 'name the same file'
}

test_a_refused_start_leaves_no_file() {
    expect 2 seabattle play --fleet "A1-A4 B1" --save game.yaml
    has stderr "B1 touches A1-A4"
    expect 2 seabattle play --fleet "A1-B2" --save game.yaml
    expect 2 seabattle play --set grid=7x7 --fleet "B2-B5 D2 F2 D4 F4" --save game.yaml
    has stderr "cannot fit"
    expect 2 seabattle play --vs nobody.lua --save game.yaml
    expect 2 seabattle play --seed 18446744073709551616 --save game.yaml
    expect 2 seabattle play --name "$(printf 'n%.0s' {1..256})" --save game.yaml
    has stderr "255 bytes"
    expect 2 seabattle play --save -
    [[ ! -e game.yaml && ! -e ./- ]]
}

test_a_refused_resume_changes_no_file() {
    expect 0 seabattle play --save torn.yaml
    printf '  - a plac' >>torn.yaml
    cp torn.yaml before.yaml
    expect 2 seabattle play --resume torn.yaml --fleet "A1-A4 B1"
    has stderr "--fleet: B1 touches A1-A4"
    expect 2 seabattle play --resume torn.yaml --fleet foo --save other.yaml
    cmp before.yaml torn.yaml
    typed_game >typed.yaml
    expect 2 seabattle play --resume typed.yaml --fleet E5
    [[ ! -e other.yaml && ! -e data ]]
}

test_a_typed_file_is_told_of_its_missing_line_end() {
    typed_game | head -c -1 >typed.yaml
    expect 0 seabattle play --resume typed.yaml
    has stderr "line 8 is torn"
    has stderr "a line end may be all that is missing"
}

test_ships_given_on_the_command_line_are_kept() {
    expect 0 seabattle play russian-mines --second --fleet "j10-j7 A1 mines C1" --save game.yaml
    matches game.yaml "b places J7-J10 .*A1 .*mines C1 "
}

test_two_programs_cannot_share_a_save() {
    start_waiting "${GAME[@]}" --save game.yaml
    wait_for grep -qs "b places" game.yaml
    expect 2 seabattle play --resume game.yaml
    has stderr "another program"
    expect 2 seabattle play --save game.yaml --force
    has game.yaml "b places"
    exec 3>&-
    wait "$player"
    expect 0 seabattle play --resume game.yaml
}

test_no_answered_shot_is_lost_to_a_kill_or_a_hangup() {
    local signal
    all_cells | expect 0 seabattle "${GAME[@]}" --save whole.yaml
    for signal in KILL HUP; do
        start_waiting "${GAME[@]}" --save "$signal.yaml"
        all_cells | sed -n 1,30p >&3
        wait_for grep -qsE "A5.*(miss|hit|sunk)" screen
        kill "-$signal" "$player"
        wait "$player" 2>/dev/null || true
        rm keys screen
        has "$signal.yaml" "a fires A5"
        all_cells | expect 0 seabattle play --resume "$signal.yaml"
        cmp whole.yaml "$signal.yaml"
    done
}

test_a_full_disk_is_said_at_once_and_loses_nothing() {
    all_cells | expect 0 seabattle "${GAME[@]}" --no-source --save whole.yaml
    local status=0
    all_cells | (ulimit -f 1 && exec seabattle "${GAME[@]}" --no-source --save game.yaml) 2>&1 |
        cat >screen || status=$?
    same "$status" 2
    has screen "game.yaml: cannot save"
    same "$(status_of game.yaml)" unfinished
    local unsaved
    unsaved=$(tail -c "+$(($(stat -c %s game.yaml) + 1))" whole.yaml | awk '/a fires/ && !n++ {print $4}')
    if grep -qE "You .*\b$unsaved\b" screen; then fail "$unsaved was answered but not saved"; fi
    all_cells | expect 0 seabattle play --resume game.yaml
    cmp whole.yaml game.yaml
}

test_a_folder_that_cannot_be_written_is_said_before_the_game() {
    local user=()
    mkdir locked
    chmod 555 locked
    # Root may write anywhere unless it gives up that right.
    ((EUID != 0)) || user=(setpriv --bounding-set -dac_override --inh-caps -dac_override)
    expect 2 "${user[@]}" seabattle play --save locked/game.yaml
    has stderr "locked/game.yaml: cannot save: Permission denied"
    XDG_DATA_HOME=$PWD/locked expect 2 "${user[@]}" seabattle play
    has stderr "locked/seabattle: cannot save"
    same "$(cat stdout)" ""
    TERM=xterm XDG_DATA_HOME=$PWD/locked expect 2 "${user[@]}" script -qec "seabattle play" /dev/null
    has stdout "locked/seabattle: cannot save"
}

# preloading SOURCE COMMAND...: the functions of that C file stand in for the C library's.
preloading() {
    cc -shared -fPIC -o stand-in.so "$1"
    LD_PRELOAD=$PWD/stand-in.so ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 "${@:2}"
}

# with_flock BODY COMMAND...
with_flock() {
    printf '#include <errno.h>\n#include <signal.h>\nint flock(int f, int o) { %s }\n' "$1" >flock.c
    preloading flock.c "${@:2}"
}

test_a_kill_at_the_very_start_leaves_no_empty_save() {
    expect 137 with_flock 'return raise(SIGKILL);' seabattle "${GAME[@]}" --save game.yaml
    expect 137 with_flock 'return raise(SIGKILL);' seabattle "${GAME[@]}"
    same "$(find . -name '*.yaml')" ''
}

test_a_disk_without_locks_saves_with_a_warning() {
    local cause
    for cause in ENOSYS ENOLCK; do
        all_cells | expect 0 with_flock "errno = $cause; return -1;" \
            seabattle "${GAME[@]}" --save game.yaml --force
        has stderr 'warning: game.yaml cannot be locked'
        same "$(status_of game.yaml)" finished
    done
    expect 0 with_flock 'errno = ENOLCK; return -1;' \
        seabattle match classic random random --games 2 --save match.yaml
    has stderr 'warning: match.yaml cannot be locked'
}

test_a_replacement_that_fails_leaves_the_old_file() {
    echo resign | expect 0 seabattle "${GAME[@]}" --save game.yaml
    local command
    for command in 'replay game.yaml --html' "${GAME[*]} --save" 'bot new' \
        'match classic hunter random --games 2 --save'; do
        echo precious >old.lua
        # shellcheck disable=SC2086
        prlimit --fsize=200 seabattle $command old.lua --force 2>&1 | cat >screen || true
        has screen 'cannot save'
        same "$(cat old.lua)" precious
    done
    same "$(find . -name '.seabattle*')" ''
}

test_a_slow_resumption_tells_how_far_it_has_come() {
    echo A1 | expect 0 seabattle "${GAME[@]}" --save game.yaml
    # Half a second of processor time passes at once on this clock.
    printf '%s\n' '#include <time.h>' \
        'clock_t clock(void) { static clock_t now; return now += CLOCKS_PER_SEC; }' >clock.c
    expect 0 preloading clock.c seabattle play --resume game.yaml
    same "$(cat stderr)" 'Resuming: the opponent is at move 1 of 4'
}

test_a_fleet_may_be_a_drawn_grid_or_ships_by_their_ends() {
    local tiny=(play russian --set grid=4x4 --set 'fleet=2,1' --save game.yaml --force)
    printf '%s\r\n' '1 1 0 0' '0 0 0 0' '0 0 0 0' '0 0 0 1' >matrix.txt
    expect 0 seabattle "${tiny[@]}" --fleet matrix.txt
    has game.yaml 'a places A1-B1 D4'
    sed -n '/^Your grid/,/^Key/p' stdout >screen.txt
    expect 0 seabattle "${tiny[@]}" --fleet screen.txt
    has game.yaml 'a places A1-B1 D4'
    expect 0 seabattle "${tiny[@]}" --fleet 'd-4 a1 b1'
    has game.yaml 'a places A1-B1 D4'
    expect 0 seabattle "${tiny[@]}" --fleet 'А1-Б1 г-4'
    has game.yaml 'a places A1-B1 D4'
    sed -i '3s/0 0 0 0/0 0 0/' matrix.txt
    expect 2 seabattle "${tiny[@]}" --fleet matrix.txt
    has stderr 'matrix.txt:3'
    expect 2 seabattle "${tiny[@]}" --fleet nowhere.txt
    has stderr 'nowhere.txt: cannot read'
}

run_tests
