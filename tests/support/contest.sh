# shellcheck shell=bash
# For the tests of commands that play scripts against each other.
# shellcheck source=lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# holds FILTER: jq finds it true of the file stdout.
holds() { jq -e "$1" stdout >/dev/null || fail "the JSON does not have: $1"; }

# script FILE BODY: writes an opponent whose `fire` has that body, from line 3.
script() { printf 'return {\n  fire = function(view)\n    %s\n  end,\n}\n' "$2" >"$1"; }
