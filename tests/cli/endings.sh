#!/usr/bin/env bash
# The ways that a game ends, as `verify` reads them from a replay.
# shellcheck source=../support/lib.sh
source "$(dirname "$0")/../support/lib.sh"

SALT=0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef

# sealed SEAT FLEET, and shown SEAT FLEET: those events.
sealed() { echo "$1 places sealed $(printf 'seabattle seal %s %s %s' "$1" $SALT "$2" | b2sum -l 256 | cut -c-64)"; }
shown() { echo "$1 shows $2 salt $SALT"; }

# ending EVENT...: the status, winner and ending, or why the game is invalid.
ending() {
    printf '%s\n' "seabattle: ${FORMAT:-3}" "variant: {grid: 5x1, ${RULES:-fleet: [1]}}" \
        'players: {a: N, b: S}' events: >game.yaml
    printf '  - %s\n' "$@" >>game.yaml
    { seabattle verify --json game.yaml || (($? == 1)); } |
        jq -r 'if .error then .error | sub("^.[ab] [^:]*: "; "") else "\(.status) \(.winner) \(.ending)" end'
}

test_absence_loses_but_calls_off_a_game_with_no_shot() {
    local placed=('a places A1' 'b places A1')
    same "$(ending 'a places A1' 'b forfeits absent')" 'called_off null absent'
    echo 'result: called off' >>game.yaml
    expect 0 seabattle verify game.yaml
    lacks stdout wins
    lacks stdout draw
    sed -i 's/called off/a wins/' game.yaml
    expect 1 seabattle verify game.yaml
    same "$(ending "${placed[@]}" 'a forfeits absent')" 'called_off null absent'
    same "$(ending "${placed[@]}" 'a fires B1 miss' 'b forfeits absent')" 'finished a absent'
    same "$(ending "${placed[@]}" 'a fires B1 miss' 'a forfeits absent')" \
        'only a seat that the game waits for can be absent'
    same "$(ending "${placed[@]}" 'a forfeits time')" 'finished b time'
    same "$(FORMAT=2 ending "${placed[@]}" 'a forfeits absent')" \
        "format 2 has no such event; write 'seabattle: 3'"
}

test_a_seat_that_resigns_never_wins_by_absence() {
    local resigned=("$(sealed a A1)" 'b places A1' 'b resigns')
    same "$(ending "${resigned[@]}")" 'finished a resigned'
    same "$(ending "${resigned[@]}" 'a forfeits absent')" \
        'only a seat that the game waits for can be absent'
    [[ $(ending "${resigned[@]}" 'a forfeits unproven') == only* ]]
    # Saved games keep their verdicts.
    same "$(FORMAT=2 ending "${resigned[@]}" 'a forfeits unproven')" 'finished b unproven'
}

test_a_proven_lie_loses() {
    local won=('b places A1' 'a fires B1 miss' 'b fires C1 miss' 'a fires A1 sunk')
    same "$(ending "$(sealed a E1)" "${won[@]}" "$(shown a E1)")" 'finished a sunk'
    same "$(ending "$(sealed a E1)" "${won[@]}" 'a forfeits absent')" 'finished b absent'
    same "$(ending "$(sealed a C1)" "${won[@]}" "$(shown a C1)")" 'finished b lied'
    [[ $(FORMAT=2 ending "$(sealed a C1)" "${won[@]}" "$(shown a C1)") == 'the answer at C1 is'* ]]
    local fleet
    for fleet in Z9 'E1 A1' 'D1-E1 E1' 'E1 mines A1'; do
        same "$(ending "$(sealed a "$fleet")" "${won[@]}" "$(shown a "$fleet")")" 'finished b lied'
    done
    # What does not fit the seal proves nothing, and nor does a slip on paper.
    same "$(ending "$(sealed a E1)" "${won[@]}" "$(shown a C1)")" \
        'this fleet and salt are not the ones that were sealed'
    [[ $(ending 'a places hidden' "${won[@]}" 'a shows C1') == 'the answer at C1 is'* ]]
}

test_two_liars_have_no_result() {
    local lost=("$(sealed a C1)" "$(sealed b B1)" 'a fires B1 miss' 'b fires C1 miss' 'b resigns')
    same "$(ending "${lost[@]}" "$(shown b B1)")" 'finished a lied'
    same "$(ending "${lost[@]}" "$(shown b B1)" "$(shown a C1)")" 'called_off null lied'
    same "$(ending "${lost[@]}" "$(shown a C1)" "$(shown a C1)")" 'that seat has no hidden fleet to show'
}

test_shots_run_out() {
    local RULES='fleet: [1, 1], salvo: 2, shots: {a: 3, b: 1}' placed=('a places A1 E1' 'b places A1 E1')
    same "$(ending "${placed[@]}" 'a fires B1 miss, C1 miss' 'b fires B1 miss' 'a fires D1 miss')" \
        'finished null out_of_shots'
    same "$(ending "${placed[@]}" 'a fires B1 miss, C1 miss' 'b fires A1 sunk' 'a fires D1 miss')" \
        'finished b out_of_shots'
    same "$(ending "${placed[@]}" 'a fires B1 miss, C1 miss' 'b fires B1 miss, C1 miss')" \
        'too many cells: this volley takes at most 1'
    same "$(FORMAT=2 ending "${placed[@]}")" \
        "format 2 cannot say this variant's 'shots'; write 'seabattle: 3'"
}

run_tests
