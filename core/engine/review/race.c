#include "review/race.h"

enum {
    PAIRINGS = 3, /* for each game of an outlook */
    LARGE_PRIME = 7919
};

/* One seat's side of a race. */
typedef struct runner {
    const uint8_t *next; /* of its course */
    const uint8_t *end;
    int allowance;
    int turns_owed;
} runner;

/* Plays a turn, and returns whether it sinks the fleet. */
static bool play_turn(const sb_ruleset *rules, runner *shooter, runner *target, int shots) {
    while (shots > 0) {
        int hits = 0;
        int mines = 0;
        for (; shots > 0 && shooter->next < shooter->end; shots--) {
            const int result = *shooter->next++;
            hits += result >= SB_COURSE_HIT;
            mines += result == SB_COURSE_MINE;
            target->allowance = result > SB_COURSE_HIT ? result - SB_COURSE_HIT : target->allowance;
        }
        if (shooter->next == shooter->end) {
            return true;
        }
        shooter->turns_owed += rules->mine_effect == SB_MINE_SKIP_TURN ? mines : 0;
        shots = sb_shoots_again(rules, SB_SEAT_A) && mines == 0 ? hits : 0;
    }
    return false;
}

/* Seat a's score. */
static double run(const sb_position *position, runner runners[2]) {
    const sb_ruleset *rules = &position->rules;
    sb_seat turn = position->turn;
    int shots = position->phase == SB_FIRING ? position->allowance : 0;
    bool last = position->last_turn;
    for (;;) {
        runner *target = &runners[sb_other_seat(turn)];
        const int before = target->allowance;
        const bool sunk = play_turn(rules, &runners[turn], target, shots);
        if (last) {
            return sunk ? 0.5 : 1;
        }
        last = sunk && rules->equal_turns && turn == SB_SEAT_A && target->turns_owed == 0;
        if (sunk && !last) {
            return turn == SB_SEAT_A;
        }
        for (turn = sb_other_seat(turn); runners[turn].turns_owed > 0; turn = sb_other_seat(turn)) {
            runners[turn].turns_owed--;
        }
        shots = last ? before : runners[turn].allowance;
    }
}

static runner runner_of(const sb_position *position, sb_seat seat, const sb_course *course,
                        int behind) {
    const sb_board *own = &position->boards[seat];
    const int allowance = sb_allowance_with(&position->rules, own->afloat_count, own->afloat[0]);
    const int done = behind < course->count ? behind : course->count - (course->count > 0);
    return (runner){course->results + done, course->results + course->count,
                    allowance > 0 ? allowance : 1, position->turns_owed[seat]};
}

double sb_race(const sb_position *position, const sb_outlook outlooks[2], const int behind[2]) {
    const int games = outlooks[SB_SEAT_A].games;
    if (position->phase == SB_OVER) {
        return position->drawn ? 0.5 : position->winner == SB_SEAT_A;
    }
    if (games == 0 || outlooks[SB_SEAT_B].games != games) {
        return 0.5;
    }
    double score = 0;
    for (int i = 0; i < PAIRINGS * games; i++) {
        const int other = (i * LARGE_PRIME + i / games) % games;
        runner runners[2] = {
            runner_of(position, SB_SEAT_A, &outlooks[SB_SEAT_B].courses[i % games],
                      behind[SB_SEAT_B]),
            runner_of(position, SB_SEAT_B, &outlooks[SB_SEAT_A].courses[other], behind[SB_SEAT_A])};
        score += run(position, runners);
    }
    return score / (PAIRINGS * games);
}
