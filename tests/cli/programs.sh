#!/usr/bin/env bash
# Opponents that are programs of their own.
# shellcheck source=../support/contest.sh
source "$(dirname "$0")/../support/contest.sh"

SMALL=(classic --set grid=5x5 --set 'fleet=3,2')
BOT='exec:/usr/bin/python3 -S bot.py'
match() { seabattle match "${SMALL[@]}" "$@"; }

# program [LINE...]: writes bot.py, which runs those lines at each call, and then prints `answer`.
program() {
    printf '%s\n' 'import json, os, subprocess, sys, time' 'games = 0' 'for line in sys.stdin:' \
        '    message = json.loads(line)' '    call, view = message["call"], message.get("view")' \
        '    games += call == "place"' '    answer = view["targets"][0] if call == "fire" else None' \
        "${@/#/    }" '    print(json.dumps(answer), flush=True)' >bot.py
}

# forfeits KIND TEXT LINE...: with those lines at its first shot it loses both games so, and the
# report has the text.
forfeits() {
    local lines=("${@:3}")
    program 'if call == "fire":' "${lines[@]/#/    }"
    expect 0 capped 1000 100 seabattle match "${SMALL[@]}" "$BOT" random --games 2 --json \
        --move-time "${MOVE_TIME:-60}" --save f.yaml --force
    holds ".players[0].forfeits_by_reason.$1 == 2"
    has stderr "$2"
    has f.yaml "$2"
    seabattle verify f.yaml >/dev/null
}

is_alive() { [[ $(awk '{ print $3 }' "/proc/$1/stat" 2>/dev/null) == [^Z] ]]; }

none_is_alive() {
    local pid
    while read -r pid; do
        ! is_alive "$pid" || return 1
    done <pids
}

test_one_process_plays_many_games_and_the_replay_has_no_command() {
    program 'if call == "start": print(os.getpid(), file=open("pids", "a"))'
    expect 0 match "$BOT --password swordfish" hunter --games 6 --jobs 1 --save f.yaml --json
    holds '.games == 6 and .players[0].name == "bot" and .players[0].forfeits == 0'
    same "$(sort -u pids | wc -l)" 1
    lacks f.yaml swordfish
    lacks f.yaml python
    rm pids
    expect 0 seabattle verify --rerun f.yaml
    has stdout "left out: 'bot'"
    [[ ! -e pids ]] || fail "a replay started it"
}

test_its_file_names_it_and_no_output_replaces_that() {
    program
    expect 0 match "$BOT 2>errors.txt" random --games 1 --json
    holds '.players[0].name == "bot"'
    program 'if call == "start": answer = {"name": "other"}'
    cp bot.py kept.py
    expect 2 match "$BOT" random --games 1 --force --log bot.py
    has stderr 'would be lost'
    cmp bot.py kept.py
}

test_it_sees_what_a_script_sees() {
    cat >twin.lua <<'LUA'
local function flat(value, path, out)
  if type(value) ~= "table" then out[#out + 1] = path .. "=" .. tostring(value) return end
  for key, item in pairs(value) do flat(item, path .. "." .. key, out) end
end
local function tell(view)
  local out, sum = {}, 0
  flat(view, "", out)
  table.sort(out)
  for _, byte in utf8.codes(table.concat(out, " ")) do sum = (sum * 31 + byte) % 1000000007 end
  print(#out, sum)
end
return {name = "twin", place = tell, reveal = tell, finish = tell,
        fire = function(view) tell(view) return view.targets[1] end}
LUA
    program 'if call == "start": rules, history, answer = message["rules"], [], {"name": "twin"}' \
        'def flat(value, path):' \
        '    if isinstance(value, list): value = dict(enumerate(value, 1))' \
        '    if isinstance(value, dict): return [x for k in value for x in flat(value[k], f"{path}.{k}")]' \
        '    return [] if value is None else [path + "=" + (value if isinstance(value, str) else json.dumps(value))]' \
        'if view:' \
        '    history += view.pop("news")' \
        '    out, total = sorted(flat({**view, "rules": rules, "history": history}, "")), 0' \
        '    for letter in " ".join(out): total = (total * 31 + ord(letter)) % 1000000007' \
        '    print(len(out), total, file=sys.stderr, flush=True)'
    local settings
    for settings in 'mines=2 salvo=ships shots.a=12' 'totals=true salvo=3 mines.count=2 mines.effect=backfire' \
        'islands=E5 columns=АБВГД tells=sinkings fleet=[{name:\ Ёрш,size:\ 2},{shape:\ [XX,X.]}]'; do
        # shellcheck disable=SC2162 # the backslashes keep spaces
        read -a settings <<<"$settings"
        local rules=("${SMALL[@]}" --set touching=any "${settings[@]/#/--set=}" --games 2 --series 1 --seed 1 --force)
        seabattle match "${rules[@]}" twin.lua hunter --log script.log >/dev/null
        seabattle match "${rules[@]}" "$BOT" hunter --log program.log >/dev/null
        (($(wc -l <script.log) > 10))
        diff script.log program.log
    done
}

test_every_form_of_answer_is_taken() {
    program 'if call == "start": answer = {"name": "Шлюп\u001b"}' \
        'if call == "place": answer = {"ships": ["a1-c1"], "mines": ["E5"]}' \
        'if call == "reveal": answer = next((c for c in ("A1", "B1", "C1") if view["own"][c] == "unknown"), None)' \
        'if call == "fire" and not view["pending"]:' \
        '    answer = {"cells": [answer], "note": "first", "heat": {answer: 10**30}}' \
        'elif call == "fire": answer = view["targets"][:view["shots"]]'
    expect 0 match "$BOT" random --set salvo=3 --set mines=2 --set touching=any --games 10 --seed 1 \
        --notes --save f.yaml --json
    holds '.players[0] | .name == "Шлюп?" and .forfeits == 0'
    same "$(grep -c 'places .*A1-C1.* mines .*E5' f.yaml)" 10
    matches f.yaml 'text: "?first'
    has f.yaml 'reveals A1'
}

test_a_memory_of_any_value_lasts_through_a_series() {
    program 'if call == "start": seen = message["memory"] or []' \
        'if call == "finish": answer = seen + [2**64 + 1]; print(sum(answer) % 2**64, file=sys.stderr)'
    expect 0 match "$BOT" random --series 3 --games 6 --save f.yaml
    same "$(cut -d ' ' -f 4 stderr | xargs)" '1 2 3 1 2 3'
    program 'if call == "finish": answer = "x" * 20000'
    expect 1 seabattle bot check "$BOT" "${SMALL[@]}" --save faults
    has stdout 'a memory holds'
}

test_it_never_shoots_at_a_fleet_that_it_has_had() {
    program
    match "$BOT" random --games 20 --seed 1 --save f.yaml >/dev/null
    same "$(grep ^seed f.yaml | sort -u | wc -l)" 20
}

test_jobs_shards_and_resuming_change_nothing() {
    seabattle bot new mine.py >/dev/null
    local players=('exec:/usr/bin/python3 mine.py' random --seed 3)
    match "${players[@]}" --games 8 --jobs 1 --save whole.yaml >/dev/null
    match "${players[@]}" --games 3 --jobs 3 --save f.yaml >/dev/null
    expect 0 match "${players[@]}" --games 8 --save f.yaml --resume
    cmp f.yaml whole.yaml
    match "${players[@]}" --games 8 --shard 2/2 --save shard.yaml >/dev/null
    expect 0 seabattle standings whole.yaml shard.yaml
    has stderr '4 duplicates'
    expect 0 match "${players[@]}" --sprt --elo1 200
    has stdout 'H1 accepted'
    script mine.lua 'return view.targets[1]'
    expect 2 match mine.lua random --games 9 --save f.yaml --resume
    has stderr "'mine' is a program"
    program
    expect 2 match "$BOT" random --games 9 --save f.yaml --resume
    has stderr "it has the player 'mine'"
}

test_new_writes_programs_that_pass_their_check() {
    local path
    for path in "my bots/it's.py" mine.js; do
        expect 0 seabattle bot new "$path"
        expect 0 bash -c "$(grep 'bot check' stdout) --games 1 --json"
        holds '.passed and .warnings == []'
    done
    [[ ! -e types ]] || fail "those are for Lua"
    expect 2 match mine.js random
    has stderr "'exec:node mine.js'"
}

test_check_only_warns_of_a_program_that_does_not_repeat() {
    program 'if call == "fire": answer = view["targets"][os.urandom(1)[0] % len(view["targets"])]'
    expect 0 seabattle bot check "$BOT" russian --json --save faults
    holds '.passed and [.warnings[].kind] == ["nondeterministic"]'
}

test_an_exit_or_a_closed_pipe_is_an_error() {
    forfeits error 'it ended with status 1, after printing: ZeroDivisionError' '1 / 0'
    has stderr Traceback
    forfeits error 'after printing: FileNotFoundError' 'open(os.getcwd() + "/missing")'
    lacks f.yaml "$PWD"
    forfeits error 'it ended with status 0' 'subprocess.Popen(["sleep", "100"])' 'os._exit(0)'
    forfeits error 'it ended with status 137' 'os.kill(0, 9)'
    echo 'require("fs").readFileSync("missing")' >bot.js
    expect 0 match 'exec:node bot.js' random --games 1 --save f.yaml --force
    has f.yaml 'after printing: Error: ENOENT'
}

test_closing_a_pipe_and_living_on_is_an_error() {
    BOT='exec:exec /usr/bin/python3 bot.py'
    forfeits error 'it closed its output' 'os.close(1)' 'time.sleep(100)'
    forfeits error 'it closed its input' 'os.close(0)' 'print(json.dumps(answer), flush=True)' 'time.sleep(100)'
}

test_a_bad_answer_is_shown() {
    forfeits error 'it wrote: A1' 'print(answer, flush=True)' 'continue'
    forfeits error 'it wrote: ?[2J?' 'os.write(1, b"\33[2J\xff\n")' 'continue'
    forfeits illegal 'it wrote: [1, 2]' 'answer = [1, 2]'
    forfeits illegal 'it wrote: []' 'answer = []'
    forfeits illegal 'it wrote: "Z26"' 'answer = "Z26"'
    forfeits illegal 'an illegal move' 'answer = view["targets"]'
    # shellcheck disable=SC2016
    forfeits illegal '`heat`' 'answer = {"cells": [answer], "heat": {"Z26": 1}}'
    local fleet
    for fleet in '["A1-C1"]' '{"ship": []}' '{"ships": ["A1-E1"]}' '{"ships": ["A1"] * 999}' '{"mines": [7]}'; do
        program "if call == 'place': answer = $fleet"
        expect 1 seabattle bot bench "$BOT" "${SMALL[@]}" --hiding --games 1 --json
        holds '.forfeits_by_reason.illegal == 1'
    done
}

test_answering_twice_is_named() {
    forfeits error 'more lines than' 'os.write(1, b"\"A1\"\n\"A1\"\n")' 'continue'
    program 'print(json.dumps(answer), flush=True)'
    expect 1 seabattle bot bench "$BOT" "${SMALL[@]}" --games 3 --json
    holds '.forfeits == 3'
}

test_floods_are_bounded() {
    forfeits error 'longer than 1 MiB' 'while True: os.write(1, b"x" * 9999)'
    forfeits error 'longer than 1 MiB' 'answer = "x" * (2**20 - 1)'
    forfeits error 'more lines than' 'while True: os.write(1, b"null\n" * 999)'
    MOVE_TIME=1 forfeits time 'no answer came in 1 s' 'while True: os.write(2, b"x" * 9999)'
    (($(wc -c <stderr) < 100000))
    program 'os.write(2, b"chatter\n" * 20000)'
    expect 0 seabattle bot bench "$BOT" "${SMALL[@]}" --games 2 --log prints.txt --move-time 60
    (($(wc -c <prints.txt) < 2 * 260 * 1024))
    has prints.txt 'game 2 bot: chatter'
}

test_lateness_forfeits_and_suggests_flushing() {
    unset PYTHONUNBUFFERED
    MOVE_TIME=0.5 forfeits time 'flush after each answer' 'print(json.dumps(answer))' 'continue'
    MOVE_TIME=0.5 forfeits time 'with a line end' 'os.write(1, b"\"A1\"")' 'continue'
    expect 2 match "$BOT" random --move-time 0
    has stderr '--move-time takes'
}

test_one_that_never_reads_costs_its_start_only_once() {
    expect 1 timeout 150 seabattle bot bench 'exec:sleep 100' --games 20 --jobs 1 --move-time 0.05 --json
    holds '.name == "sleep" and .forfeits_by_reason.time == 20'
    has stderr 'flush'
}

test_the_first_answer_may_take_longer_and_the_next_game_gets_a_new_process() {
    program 'if "ready" not in dir(): ready = time.sleep(1.2)' 'if games == 2: time.sleep(100)'
    expect 0 match "$BOT" random --games 3 --jobs 1 --move-time 1 --json
    holds '.players[0] | .forfeits == 1 and .forfeits_by_reason.time == 1'
}

test_nothing_outlives_the_command() {
    program 'if call == "start" and games == 0:' \
        '    children = [subprocess.Popen(["sleep", "300"], start_new_session=apart) for apart in (False, True)]' \
        '    print(os.getpid(), *(child.pid for child in children), sep="\n", file=open("pids", "a"), flush=True)' \
        'if games == 3: open("going", "w")'
    echo 'open("parted", "w"); time.sleep(300)' >>bot.py
    expect 0 match "$BOT" random --games 2
    [[ -e parted ]] || fail "it had no time to end by itself"
    none_is_alive
    local signal command
    for signal in INT TERM KILL; do
        rm -f pids going
        env --default-signal=INT seabattle match "${SMALL[@]}" "$BOT" random --games 1000000 &>/dev/null &
        command=$!
        until [[ -e going ]]; do
            is_alive $command || fail "it ended"
            sleep 0.02
        done
        kill "-$signal" $command
        wait $command 2>/dev/null || true
        for _ in {1..500}; do
            [[ $signal != KILL ]] || none_is_alive || sleep 0.02
        done
        none_is_alive
    done
}

test_a_signal_does_not_cut_its_last_second_short() {
    program
    # The command is its supervisor's parent, and takes one SIGTERM without ending at once.
    printf '%s\n' 'os.kill(int(open(f"/proc/{os.getppid()}/stat").read().split()[3]), 15)' \
        'time.sleep(0.1); open("parted", "w")' >>bot.py
    expect 0 match "exec:exec ${BOT#exec:}" random --games 1 --jobs 1
    [[ -e parted ]] || fail "it had no time to end by itself"
}

test_many_programs_share_few_descriptors() {
    program
    local players=("$BOT" "$BOT" "$BOT" "$BOT" "$BOT" "$BOT")
    (ulimit -n 24 && expect 0 match "${players[@]}" --games 1 --jobs 1 --json)
    holds '.games == 15 and all(.players[]; .forfeits == 0)'
}

test_what_it_prints_as_it_starts_is_logged() {
    program
    expect 0 match "exec:echo loading >&2; ${BOT#exec:}" random --games 2 --jobs 1
    same "$(cat stderr)" 'game 1 program: loading'
}

test_only_the_command_line_starts_one() {
    mkdir class
    script 'class/exec:touch started;.lua' 'return view.targets[1]'
    script class/anna.lua 'return view.targets[1]'
    printf '#!/bin/sh\ntouch started\n' >class/run
    chmod +x class/run
    expect 0 match class --games 2
    (cd class && match exec:* anna.lua --games 2 >/dev/null)
    [[ ! -e started && ! -e class/started ]] || fail "it ran"
    program
    expect 0 match class "$BOT" --games 2 --json
    holds '.players[2].name == "bot"'
    cp bot.py class
    expect 0 match class 'exec:/usr/bin/python3 class/bot.py' --games 1
    lacks stderr bot.py
    echo 'def (' >class/bot.py
    expect 2 match class 'exec:/usr/bin/python3 class/bot.py' --games 1
    has stderr 'bot.py", line 1'
    has stderr '1 broken script'
    expect 2 match exec:no-such-program random
    has stderr 'cannot run it'
    has stderr 'not found'
    expect 2 match exec: random
}

test_a_person_can_play_one_and_come_back_to_it() {
    program 'if call == "place": answer = {"ships": ["A1-C1", "A3-B3"]}' \
        'if call == "fire": print(len(view["news"]), file=sys.stderr)'
    local play=(seabattle play "${SMALL[@]}" --plain --fleet 'C5-E5 E2-E3' --save f.yaml)
    expect 0 "${play[@]}" --vs "$BOT" <<<$'A1\nB1'
    expect 2 seabattle play --resume f.yaml
    has stderr 'is a program'
    expect 2 seabattle play --resume f.yaml --vs "${BOT}x" <<<C1
    expect 0 seabattle play --resume f.yaml --vs "$BOT" --log - <<<$'C1\nA3\nB3'
    has f.yaml 'result: a wins'
    same "$(grep -E '^[0-9]+$' stderr | xargs)" '5 2'
}

test_ask_takes_one() {
    match hunter random --games 1 --seed 1 --save f.yaml >/dev/null
    program 'if call == "fire": answer = {"cells": [view["targets"][-1]], "note": str(len(view["news"]))}'
    expect 0 seabattle bot ask "$BOT" f.yaml --move 7 --json
    holds '.note == "4" and (.cells | length) == 1'
}

run_tests
