# shellcheck shell=bash
# Drives the full-screen game in tmux, on a socket of the test's own. Source it after lib.sh.
# shellcheck source=plain.sh
source "$ROOT/tests/support/plain.sh"

readonly PATIENCE=${SEABATTLE_PATIENCE:-120} # seconds, for a loaded machine

terminal() { tmux -u -S "$HOME/tmux.socket" -f /dev/null "$@"; }

# A game may write as it ends, so its folder must outlast it. It ends before its terminal does, since
# the SIGCONT of a hangup can deadlock LeakSanitizer's check at exit.
close_terminal() {
    local deadline=$((SECONDS + 5))
    if [[ -s pid && ! -e status ]] && kill "$(cat pid)" 2>/dev/null; then
        until is_gone "$(cat pid)" || ((SECONDS > deadline)); do sleep 0.03; done
    fi
    terminal kill-server 2>/dev/null || true
    [[ ! -s pid ]] || eventually is_gone "$(cat pid)"
}

is_gone() { [[ $(awk '{ print $3 }' "/proc/$1/stat" 2>/dev/null) != [^Z] ]]; }

# open_terminal SIZE COMMAND...: a fresh terminal, such as 80x24, that runs the command.
open_terminal() {
    trap close_terminal EXIT
    WINDOW=$((${WINDOW:-0} + 1))
    terminal set -g status off \; set -g default-terminal screen-256color \; \
        new-session -d -s "w$WINDOW" -x "${1%x*}" -y "${1#*x}" env -u LINES -u COLUMNS "${@:2}"
}

# launch SIZE COMMAND...: the same under a shell that never touches the terminal's modes. It leaves
# the files pid, status, modes.before and modes.after.
launch() {
    rm -f pid status
    cat >launcher <<'SH'
trap : INT
stty -g >modes.before
sh -c 'echo $$ >pid; exec "$@"' - "$@"
echo $? >status.new
stty -g >modes.after
mv status.new status
exec cat
SH
    open_terminal "$1" sh launcher "${@:2}"
}

# play OPTION...: the game of plain.sh, with a fleet at D3-D4 and B4, at 80x24.
play() {
    [[ -e tiny.yaml ]] || tiny_game
    launch 80x24 seabattle play tiny.yaml --vs steady.lua --seed 1 --save game.yaml --force \
        --fleet 'D3-D4 B4' "$@"
}

press() { terminal send-keys -t "w$WINDOW" -- "$@"; }
write() { terminal send-keys -t "w$WINDOW" -l -- "$1"; }
resize() { terminal resize-window -t "w$WINDOW" -x "${1%x*}" -y "${1#*x}"; }
ask_terminal() { terminal display-message -p -t "w$WINDOW" "$1"; }

# enter TEXT...: types each, with Enter after it.
enter() {
    local text
    for text; do write "$text"$'\r'; done
}

# The screen goes to the file stdout, which a failure prints.
look() { terminal capture-pane -p -t "w$WINDOW" "$@" >stdout; }

eventually() {
    local deadline=$((SECONDS + PATIENCE))
    until "$@"; do
        ((SECONDS < deadline)) || {
            look -J
            fail "never came true: $*"
        }
        sleep 0.03
    done
}

shows() { look && grep -q "$1" -- "$2" stdout; }
hides() { look && ! grep -qF -- "$1" stdout; }

# see TEXT..., see_match REGEX, see_no TEXT: each waits until it is so.
see() {
    local text
    for text; do eventually shows -F "$text"; done
}
see_match() { eventually shows -E "$1"; }
see_no() { eventually hides "$1"; }

counts() { look && [[ $(grep -oF -- "$1" stdout | wc -l) == "$2" ]]; }
see_times() { eventually counts "$@"; }

has_moves() { [[ -e game.yaml && $(moves "$1") == "$2" ]]; }
# saved SEAT MOVES: waits until game.yaml holds just these moves of that seat.
saved() { eventually has_moves "$@"; }

# ends_with STATUS: and the terminal is as it was.
ends_with() {
    eventually test -e status
    same "$(cat status)" "$1"
    same "$(cat modes.after)" "$(cat modes.before)"
    eventually is_restored
    look -J
}

is_restored() {
    local modes='#{alternate_on} #{mouse_any_flag} #{mouse_sgr_flag} #{keypad_cursor_flag} #{cursor_flag}'
    [[ $(ask_terminal "$modes") == '0 0 0 0 1' ]]
}

# find_text TEXT: sets X and Y, from 1, to where it starts.
find_text() {
    local line
    see "$1"
    Y=0
    while IFS= read -r line; do
        Y=$((Y + 1))
        if [[ $line == *"$1"* ]]; then
            line=${line%%"$1"*}
            X=$((${#line} + 1))
            return
        fi
    done <stdout
}

# mouse BUTTON X Y: 0 is left, 2 right, 35 a move, 64 and 65 the wheel.
mouse() { write $'\e'"[<$1;$2;$3M"$'\e'"[<$1;$2;$3m"; }

click() {
    find_text "$1"
    mouse 0 "$X" "$Y"
}

# mouse_on BUTTON TITLE COLUMN ROW: on a cell, from 1, of the grid of wide cells under that title.
mouse_on() {
    find_text "   $2"
    mouse "$1" $((X + 3 * $3 + 1)) $((Y + 1 + $4))
}
