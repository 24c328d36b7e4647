#include "rules/turns.h"

#include <limits.h>

/* Of a turn's first volley. */
static int first_allowance(const sb_turns *turns, const sb_ruleset *rules, sb_seat seat) {
    const int salvo = sb_salvo(rules, seat);
    switch (salvo) {
    case SB_SALVO_OFF:
        return 1;
    case SB_SALVO_SHIPS:
        return turns->afloat[seat].ships;
    case SB_SALVO_LONGEST:
        return turns->afloat[seat].longest;
    case SB_SALVO_ENEMY_SHIPS:
        return turns->afloat[sb_other_seat(seat)].ships;
    default:
        return salvo;
    }
}

int sb_shots_left(const sb_turns *turns, const sb_ruleset *rules, sb_seat seat) {
    const int limit = turns->one_sided ? 0 : sb_shot_limit(rules, seat);
    return limit > 0 ? limit - turns->shots_fired[seat] : INT_MAX;
}

static bool has_shots(const sb_turns *turns, const sb_ruleset *rules, sb_seat seat) {
    return sb_shots_left(turns, rules, seat) > 0;
}

static void give_turn(sb_turns *turns, const sb_ruleset *rules, sb_seat seat, sb_turn_reason reason,
                      int allowance) {
    const int left = sb_shots_left(turns, rules, seat);
    turns->turn = seat;
    turns->reason = reason;
    turns->allowance = allowance < left ? allowance : left;
}

static void end_shooting(sb_turns *turns, sb_end end, sb_result result) {
    turns->end = end;
    turns->result = result;
}

sb_turns sb_turns_start(const sb_ruleset *rules, bool one_sided) {
    const sb_afloat whole = {rules->ship_count, rules->fleet[0]};
    sb_turns turns = {.one_sided = one_sided, .afloat = {whole, whole}};
    give_turn(&turns, rules, SB_SEAT_A, SB_TURN_USUAL, first_allowance(&turns, rules, SB_SEAT_A));
    return turns;
}

/* Some seat has shots left. */
static void pass_turn(sb_turns *turns, const sb_ruleset *rules) {
    const sb_seat other = sb_other_seat(turns->turn);
    sb_seat next = turns->one_sided ? SB_SEAT_A : other;
    while (!turns->one_sided && (turns->turns_owed[next] > 0 || !has_shots(turns, rules, next))) {
        turns->turns_owed[next] -= turns->turns_owed[next] > 0;
        next = sb_other_seat(next);
    }
    const sb_turn_reason reason = next == other                    ? SB_TURN_USUAL
                                  : has_shots(turns, rules, other) ? SB_TURN_ENEMY_SKIPPED
                                                                   : SB_TURN_ENEMY_SPENT;
    give_turn(turns, rules, next, reason, first_allowance(turns, rules, next));
}

/* `allowance` is b's, from before the volley. */
static void sink_fleet(sb_turns *turns, const sb_ruleset *rules, int allowance) {
    if (rules->equal_turns && turns->turn == SB_SEAT_A && !turns->one_sided &&
        turns->turns_owed[SB_SEAT_B] == 0 && has_shots(turns, rules, SB_SEAT_B)) {
        turns->last_turn = true;
        give_turn(turns, rules, SB_SEAT_B, SB_TURN_LAST, allowance);
    } else {
        end_shooting(turns, SB_END_SUNK, turns->last_turn ? SB_DRAW : (sb_result)turns->turn);
    }
}

void sb_turns_advance(sb_turns *turns, const sb_ruleset *rules, const sb_volley_effect *volley) {
    const sb_seat shooter = turns->turn;
    const int last_allowance = first_allowance(turns, rules, SB_SEAT_B);
    turns->shots_fired[shooter] += volley->shots;
    turns->afloat[shooter] = volley->own;
    turns->afloat[sb_other_seat(shooter)] = volley->target;
    if (volley->target.ships == 0) {
        sink_fleet(turns, rules, last_allowance);
    } else if (volley->own.ships == 0 && !turns->last_turn) {
        end_shooting(turns, SB_END_BACKFIRE, sb_loss_of(shooter));
    } else if (sb_shoots_again(rules, shooter) && volley->hits > 0 && volley->mines == 0 &&
               has_shots(turns, rules, shooter)) {
        give_turn(turns, rules, shooter, SB_TURN_SHOOT_AGAIN, volley->hits);
    } else if (turns->last_turn) {
        end_shooting(turns, SB_END_SUNK, SB_A_WINS);
    } else if (!has_shots(turns, rules, SB_SEAT_A) && !has_shots(turns, rules, SB_SEAT_B)) {
        const int lead = turns->afloat[SB_SEAT_A].ships - turns->afloat[SB_SEAT_B].ships;
        end_shooting(turns, SB_END_OUT_OF_SHOTS,
                     lead > 0   ? SB_A_WINS
                     : lead < 0 ? SB_B_WINS
                                : SB_DRAW);
    } else {
        turns->turns_owed[shooter] += rules->mine_effect == SB_MINE_SKIP_TURN ? volley->mines : 0;
        pass_turn(turns, rules);
    }
}
