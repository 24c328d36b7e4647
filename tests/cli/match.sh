#!/usr/bin/env bash
# shellcheck source=../support/contest.sh
source "$(dirname "$0")/../support/contest.sh"

SMALL=(russian --set grid=5x5 --set 'fleet=[3, 2, 1]')
match() { seabattle match "${SMALL[@]}" "$@"; }

# Starts a match that would go on for hours, and waits until it has saved some games.
start_endless() {
    env --default-signal=INT seabattle match "${SMALL[@]}" random hunter --seed 5 --jobs 3 \
        --games 1000000000 --save "$1" >endless.out 2>endless.err &
    endless=$!
    trap 'kill -9 $endless 2>/dev/null || true' EXIT
    until [[ -f $1 ]] && (($(wc -c <"$1") > 20000)); do
        kill -0 $endless || fail "it ended: $(cat endless.err)"
        sleep 0.02
    done
}

stop_endless() {
    local status=0
    kill "-$1" "$endless"
    wait "$endless" 2>/dev/null || status=$?
    trap - EXIT
    same $status "$2"
}

# The file resumes, with no --seed, to what one run would have written.
resumes() {
    local games=$(($(grep -c '^---' "$1") + 7))
    expect 0 match random hunter --games $games --save "$1" --resume
    match random hunter --games $games --seed 5 --save whole.yaml --force >whole.out
    cmp "$1" whole.yaml
    cmp stdout whole.out
}

test_the_table_and_the_json_agree() {
    expect 0 match random hunter --games 201 --seed 18446744073709551615 --json
    [[ ! -s stderr ]] || fail "progress is for terminals only"
    holds '.games == 201 and .seed == "18446744073709551615"'
    holds '[.players[].name] == ["random", "hunter"] and .players[0].wins == .players[1].losses'
    holds '.players[1] | .wins + .losses == 201 and 0 < .elo_low and .elo_low < .elo'
    holds '.players[1] | (.elo - 400 * (.wins / .losses | log10) | fabs) < 0.01'
    local wins
    wins=$(jq '.players[1].wins' stdout)
    expect 0 match random hunter --games 201 --seed 18446744073709551615
    matches stdout "^1 +hunter +$wins +$((201 - wins)) .* to \+[0-9]+ "
}

test_any_number_of_jobs_gives_the_same_bytes() {
    local jobs
    for jobs in 1 2 9; do
        match random hunter density --set mines=1 --games 21 --seed 1 --jobs $jobs \
            --save $jobs.yaml >$jobs.out
        cmp 1.yaml $jobs.yaml
        cmp 1.out $jobs.out
    done
    same "$(grep -c '^ *source:' 1.yaml)" 3
    matches 1.out '^ +Against +1 +2 +3$'
    expect 0 seabattle verify 1.yaml --rerun
}

test_a_drawn_seed_is_recorded() {
    expect 0 match random hunter --games 2 --save first.yaml --json
    match random hunter --games 2 --save second.yaml --seed "$(jq -r .seed stdout)" >/dev/null
    cmp first.yaml second.yaml
}

test_a_sweep_has_a_one_sided_interval() {
    script broken.lua 'error("no")'
    expect 0 match hunter broken.lua --games 40 --json
    holds '.players[0] | .elo == null and .elo_low > 200 and .elo_high == null'
    holds '.players[1] | .elo_low == null and .elo_high < -200 and .mean_shots == null'
    expect 0 match hunter broken.lua random --games 40
    has stdout 'at most -'
    has stdout 'one-sided'
    matches stdout '^1 +hunter .* to '
    if grep -wiE 'inf|nan' stdout; then fail "not a number"; fi
}

test_a_failing_script_forfeits_its_game_and_is_explained_once() {
    script moody.lua 'local luck = math.random(60)
    if luck == 1 then error("tantrum") end
    while luck == 2 do end
    return luck == 3 and "Z26" or view.targets[1]'
    expect 0 match moody.lua random --games 200 --seed 2 --instructions 100K --json --save f.yaml
    holds '.games == 200 and .players[0].wins > 0 and .players[1].forfeits == 0'
    holds '.players[0].forfeits_by_reason | .illegal > 1 and .error > 1 and .budget > 1'
    holds ".players[0].forfeits == $(grep -c ' forfeits ' f.yaml)"
    same "$(grep -c ': moody forfeits' stderr)" 3
    has stderr 'moody.lua:4: tantrum'
    expect 0 seabattle verify f.yaml --rerun
}

test_hungry_scripts_forfeit_under_a_cap_that_not_all_jobs_fit() {
    script hog.lua 'local s = "x" while true do s = s .. s end'
    expect 0 capped 300 600 seabattle match russian hog.lua random --games 16 --jobs 8 --json
    holds '.games == 16 and .players[0].forfeits_by_reason.memory == 16'
}

test_a_short_match_takes_little_memory_in_any_jobs_and_series() {
    [[ -z ${SEABATTLE_SANITIZE:-} ]] || return 0
    /usr/bin/python3 - seabattle match "${SMALL[@]}" random hunter --series 1000 --games 64 --jobs 64 <<'PYTHON'
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss < 100_000
PYTHON
}

test_a_script_can_meet_itself_and_shares_no_memory() {
    script counter.lua 'shots = (shots or 0) + 1; assert(shots <= 25); return view.targets[1]'
    expect 0 match counter.lua counter.lua counter.lua --games 10 --json --save f.yaml
    holds '[.players[].name] == ["counter", "counter (2)", "counter (3)"]'
    holds 'all(.players[]; .wins == 10 and .forfeits == 0 and .elo_high > 0)'
    same "$(grep -c '^ *source:' f.yaml)" 1
    expect 0 seabattle verify f.yaml --rerun
}

test_the_id_depends_only_on_what_defines_the_match() {
    id() {
        match "$@" --save f.yaml --force >/dev/null &&
            grep -m 1 -oE '[0-9]+-[0-9a-f]{16}' f.yaml
    }
    mkdir elsewhere
    script mine.lua 'return view.targets[1]'
    sed 's/$/\r/' mine.lua >elsewhere/mine.lua
    local first change other
    first=$(id mine.lua random --seed 1 --games 2)
    same "$(id elsewhere/mine.lua random --seed 1 --games 9 --shard 2/3 --no-source)" "$first"
    for change in '--seed 2' '--set salvo=2' '--memory 1M' hunter; do
        # shellcheck disable=SC2086
        other=$(id mine.lua random --seed 1 --games 2 $change)
        [[ $other != "$first" ]] || fail "$change"
    done
}

test_one_game_can_be_saved_alone() {
    match random hunter density --games 10 --seed 3 --save all.yaml >/dev/null
    expect 0 match random hunter density --seed 3 --game 18 --save one.yaml
    has one.yaml 'digest: '
    same "$(grep ^digest one.yaml)" "$(grep ^digest all.yaml | sed -n 18p)"
    same "$(grep -c '^ *source:' one.yaml)" 2
    expect 0 seabattle verify one.yaml --rerun
}

test_the_sequential_test_settles_either_way() {
    expect 0 match hunter random --sprt --elo1 50 --seed 1 --jobs 1 --json
    holds '.sprt | .accepted == "H1" and .llr >= .llr_high and .elo1 == 50 and .alpha == 0.05'
    match hunter random --sprt --elo1 50 --seed 1 --jobs 7 --json | cmp - stdout
    expect 0 match random hunter --sprt --elo1 50 --seed 1
    has stdout 'H0 accepted'
    expect 0 match hunter random --sprt --games 4 --json
    holds '.games == 4 and .sprt.accepted == null'
}

test_ctrl_c_shows_the_table_and_loses_nothing() {
    start_endless f.yaml
    stop_endless INT 130
    has endless.out "$(grep -c '^digest' f.yaml) games, seed 5"
    has endless.err '--resume'
    expect 0 seabattle verify f.yaml
    resumes f.yaml
}

test_kill_9_loses_nothing() {
    start_endless f.yaml
    stop_endless KILL 137
    resumes f.yaml
    truncate -s -200 f.yaml
    resumes f.yaml
}

test_a_full_disk_is_said_at_once_and_loses_nothing() {
    # shellcheck disable=SC2317 # called through `expect`
    full() (
        ulimit -f 30
        match random hunter --seed 5 --games 1000000000 --save f.yaml
    )
    expect 2 full
    has stderr 'f.yaml: cannot save'
    has stderr "stopped after $(grep -c '^digest' f.yaml) of"
    expect 0 seabattle verify f.yaml
    resumes f.yaml
}

test_two_programs_cannot_share_a_file() {
    start_endless f.yaml
    expect 2 match random hunter --save f.yaml --resume
    has stderr 'another program'
    expect 2 match random hunter --save f.yaml --force
    has stderr 'another program'
    stop_endless TERM 143
    resumes f.yaml
}

test_resuming_starts_a_missing_file_and_spares_any_other() {
    expect 0 match random hunter --games 4 --save f.yaml --resume
    cp f.yaml before.yaml
    expect 2 match random hunter --games 4 --save /dev/null --resume
    expect 0 match random hunter --games 4 --save f.yaml --resume --log /dev/null
    has stderr 'holds 4 of 4 games'
    expect 2 match random hunter --games 4 --save f.yaml
    has stderr '--resume'
    expect 2 match hunter random --games 8 --save f.yaml --resume
    matches stderr '^f.yaml:1: cannot resume: a different match'
    expect 2 match random hunter --save f.yaml --log f.yaml --resume
    cmp f.yaml before.yaml
    head -c 170 before.yaml | tr 0-9 1 >f.yaml
    expect 2 match random hunter --save f.yaml --resume
    has stderr 'give the same --seed'
}

test_resuming_goes_on_with_the_files_own_scripts() {
    script mine.lua 'return view.targets[1]'
    match mine.lua random --games 8 --seed 1 --save whole.yaml >whole.out
    match mine.lua random --games 3 --seed 1 --save f.yaml >/dev/null
    match mine.lua random --games 3 --seed 1 --save bare.yaml --no-source >/dev/null
    script mine.lua 'return view.targets[#view.targets]'
    expect 0 match mine.lua random --games 8 --save f.yaml --resume
    has stderr 'mine goes on with the script in the file'
    lacks stderr random
    cmp f.yaml whole.yaml
    cmp stdout whole.out
    expect 2 match mine.lua random --games 8 --save bare.yaml --no-source --resume
    has stderr "the script of 'mine' has changed"
}

test_matches_of_earlier_releases_go_on_as_they_began() {
    local old=$ROOT/tests/corpus/v1/round-robin.yaml
    head -c -300 "$old" >f.yaml
    expect 0 seabattle match russian random hunter density admiral --games 1 --save f.yaml --resume
    cmp f.yaml "$old"

    # A series with modules, whose second game has a memory.
    awk '/^---/ { game++ } game > 2' "$ROOT/tests/corpus/v2/opponents.yaml" >whole.yaml
    head -c -300 whole.yaml >f.yaml
    expect 0 seabattle match hasbro-sinkings admiral:style=fewest admiral --series 2 --games 2 --save f.yaml --resume
    cmp f.yaml whole.yaml
    expect 0 seabattle match hasbro-sinkings admiral:style=fewest admiral --series 2 --games 3 --save f.yaml --resume
    same "$(grep -c '^seabattle: 2' f.yaml)" 3
}

test_resuming_drops_nothing_that_it_did_not_write() {
    match random hunter --games 4 --seed 1 --save four.yaml >/dev/null
    local cut note
    for cut in 0 1 30 300; do
        for note in 'Ask Kim about game 3' $'\nTo do:\n- more games\n' $'---\nmy: notes\n' '# half'; do
            { head -c "-$cut" four.yaml && printf %s "$note"; } | tee before.yaml >f.yaml
            if match random hunter --games 6 --save f.yaml --resume >stdout 2>stderr; then
                cmp -n "$(wc -c <before.yaml)" before.yaml f.yaml
                same "$(seabattle standings f.yaml --json | jq .games)" 6
            else
                cmp before.yaml f.yaml
                matches stderr '^f.yaml:[0-9]+: cannot resume'
            fi
        done
    done
    { cat four.yaml && printf '# So far so good'; } >f.yaml
    expect 0 match random hunter --games 6 --save f.yaml --resume
    matches f.yaml '^# So far so good$'
}

test_no_game_depends_on_a_stall_before_it() {
    [[ ${SEABATTLE_SANITIZE:-} != thread ]] || return 0
    script stuck.lua 'if view.seat == "a" then
    local t = {} setmetatable(t, {__call = t}) table.unpack({}, 1, 900000) t() end
    while true do end'
    local match=(seabattle match russian stuck.lua random --seed 1 --jobs 1 --instructions 20M)
    expect 0 capped 1000 600 "${match[@]}" --games 2 --save both.yaml --json
    holds '.players[0].forfeits_by_reason | .time == 1 and .budget == 1'
    expect 0 "${match[@]}" --game 2 --save second.yaml
    has both.yaml "$(grep ^digest second.yaml)"
}

test_handicaps_and_limits_on_shots_are_fair_to_both() {
    script first.lua 'local cells = {}
    for i = 1, view.shots do cells[i] = view.targets[i] end
    return cells'
    expect 0 match first.lua first.lua --set 'salvo={a: 25, b: 1}' --games 10 --json
    holds 'all(.players[]; .wins == 5 and .forfeits == 0 and .elo == 0)'
    expect 0 match hunter random --set shots=8 --games 100 --seed 1 --json --save f.yaml
    holds ".players[0].draws == $(grep -c '^result: draw' f.yaml) and .players[0].draws > 0"
    holds '.players[0] | .wins > .losses and .score == (.wins + .draws / 2) / 100'
    holds 'all(.players[]; .mean_shots == null or .mean_shots >= 6)'
    seabattle standings f.yaml --json | cmp - stdout
}

test_prints_go_to_the_log_in_order() {
    script talker.lua 'print("left\27[2J", #view.targets); return view.targets[1]'
    expect 0 match talker.lua random --games 20 --seed 1 --json
    holds '.games == 20'
    matches stderr '^game 1 talker: left\?\[2J +25$'
    same "$(wc -l <stderr)" 41
    expect 0 match talker.lua random --games 20 --seed 1 --jobs 4 --log prints.txt
    [[ ! -s stderr ]] || fail "the log has them"
    expect 0 match talker.lua random --games 20 --seed 1 --jobs 1 --log -
    cmp stderr prints.txt
    has prints.txt 'game 20 talker'
    expect 2 match talker.lua random --log prints.txt
}

test_progress_shows_on_a_terminal() {
    /usr/bin/python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' \
        seabattle match "${SMALL[@]}" random hunter --games 30 >screen
    matches screen '[0-9]+ of 30 games, .* [0-9]+m [0-9]+s left'
}

test_wrong_usage_is_explained() {
    refused() {
        expect 2 match random hunter "${@:2}"
        has stderr "$1"
    }
    local shard
    for shard in 0/2 3/2 1 1/ /2 -1/2 '1/ 2' 1/2/3 1/99999999999999999999; do
        refused '--shard takes I/N' --seed 1 --shard "$shard"
    done
    refused '--shard needs --seed' --shard 1/2
    refused '--game needs --seed' --game 1
    refused '--resume needs --save' --resume
    refused 'does not go with' --sprt --seed 1 --shard 1/2
    refused 'at most 2 scripts' density --sprt
    refused '--elo0 needs --sprt' --elo0 5
    refused 'must be above' --sprt --elo0 30
    refused '--alpha takes' --sprt --alpha nan
    refused '--games takes' --games 0
    refused '--jobs takes' --jobs 0
    refused 'nowhere.lua' nowhere.lua --save f.yaml
    refused 'cannot save' --log prints.txt --save nowhere/f.yaml
    [[ ! -e f.yaml && ! -e prints.txt ]] || fail "it left a file"
    expect 2 seabattle match density hunter random
    has stderr "'density' is a script, not a variant"
}

run_tests
