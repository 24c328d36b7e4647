# shellcheck shell=bash
# For command-line tests. Source this, define functions named test_*, and end with run_tests.
# Each runs in an empty folder of its own, which is also its HOME, with `seabattle` on PATH.
# Naming tests as the script's arguments runs only those.
set -uo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
BUILD=$(realpath "${SEABATTLE_BUILD:-$ROOT/build/dev}")
CHOSEN_TESTS=("$@")
export ROOT BUILD PATH=$BUILD:$PATH LANG=C.UTF-8
unset LC_ALL LC_MESSAGES LC_CTYPE LANGUAGE NO_COLOR
# A sanitizer's finding must not pass for one of the program's own exit statuses.
export ASAN_OPTIONS=exitcode=99:hard_rss_limit_mb=4000:allocator_may_return_null=1
export UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 TSAN_OPTIONS=exitcode=99

fail() {
    printf '%s\n' "$*" >&2
    local name
    for name in stdout stderr; do
        if [[ -s $name ]]; then
            printf -- '--- %s\n' "$name" >&2
            tail -n 60 "$name" >&2
        fi
    done
    exit 1
}

# expect STATUS COMMAND...: leaves the output in the files stdout and stderr.
expect() {
    local wanted=$1 status=0
    shift
    "$@" >stdout 2>stderr || status=$?
    [[ $status == "$wanted" ]] || fail "exit status $status, not $wanted: $*"
}

# has FILE TEXT, lacks FILE TEXT, matches FILE REGEX, same ACTUAL EXPECTED
has() { if [[ -z $2 ]] || ! grep -qF -- "$2" "$1"; then fail "$1 lacks: $2"; fi; }
lacks() { if [[ ! -e $1 ]] || grep -qF -- "$2" "$1"; then fail "$1 is missing, or has: $2"; fi; }
matches() { grep -qE -- "$2" "$1" || fail "$1 does not match: $2"; }
same() { [[ $1 == "$2" ]] || fail "got '$1', not '$2'"; }

# capped MEGABYTES SECONDS COMMAND...: for what might run away. Sanitizers need the address
# space, and have their own limit above.
capped() (
    [[ -n ${SEABATTLE_SANITIZE:-} ]] || ulimit -v $(($1 * 1024))
    exec timeout "$2" "${@:3}"
)

run_tests() {
    local names=("${CHOSEN_TESTS[@]}") name folder status failures=0
    if ((${#names[@]} == 0)); then
        mapfile -t names < <(compgen -A function test_)
    fi
    for name in "${names[@]}"; do
        folder=$(mktemp -d)
        (
            set -eE
            trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
            cd "$folder"
            export HOME=$folder XDG_DATA_HOME=$folder/data
            "$name"
        ) </dev/null
        status=$?
        chmod -R u+rwX "$folder"
        rm -rf "$folder"
        if ((status == 0)); then
            echo "ok $name"
        else
            echo "FAILED $name"
            failures=$((failures + 1))
        fi
    done
    ((${#names[@]} > 0 && failures == 0))
}
