#!/usr/bin/env bash
# The Lua host's share of a Russian game, and the budget that each shipped opponent uses.
set -euo pipefail
bench=${SEABATTLE_BUILD:-$(dirname "$0")/../../build/dev}/tests/bench-host

"$bench" random 20000
"$bench" hunter 1000
"$bench" density 500
"$bench" admiral 100
