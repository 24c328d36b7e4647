#include "rules/position.h"

#include <string.h>

void sb_position_start(sb_position *position, const sb_ruleset *rules, sb_terms terms) {
    const size_t start = offsetof(sb_position, terms);
    memmove(&position->rules, rules, sizeof *rules);
    memset((char *)position + start, 0, offsetof(sb_position, log.entries) - start);
    position->terms = (sb_terms){terms.format ? terms.format : SB_LATEST_FORMAT, terms.one_sided};
    sb_board_start(&position->boards[SB_SEAT_A], rules);
    position->boards[SB_SEAT_B] = position->boards[SB_SEAT_A];
}

static void end_game(sb_position *position, sb_end end, sb_result result) {
    position->phase = SB_OVER;
    position->end = end;
    position->result = result;
    position->winner = result == SB_B_WINS ? SB_SEAT_B : SB_SEAT_A;
    position->drawn = result == SB_DRAW;
    position->unproven = end == SB_END_LIED || end >= SB_END_ABSENT;
    position->reveals_owed = 0;
}

static sb_result loss_of(sb_seat seat) {
    return (sb_result)sb_other_seat(seat);
}

static int first_allowance(const sb_position *position, sb_seat seat) {
    const sb_board *own = &position->boards[seat];
    return sb_allowance_with(&position->rules, own->afloat_count, own->afloat[0]);
}

static void give_turn(sb_position *position, sb_seat seat, sb_turn_reason reason, int allowance) {
    position->phase = SB_FIRING;
    position->turn = seat;
    position->reason = reason;
    position->allowance = allowance;
}

static void pass_turn(sb_position *position) {
    sb_seat next = position->terms.one_sided ? SB_SEAT_A : sb_other_seat(position->turn);
    for (; !position->terms.one_sided && position->turns_owed[next] > 0;
         next = sb_other_seat(next)) {
        position->turns_owed[next]--;
    }
    give_turn(position, next, next == position->turn ? SB_TURN_ENEMY_SKIPPED : SB_TURN_USUAL,
              first_allowance(position, next));
}

/* Reveals still owed come before the turn passes, as far as there are cells to give. */
static void end_turn(sb_position *position) {
    const sb_board *own = &position->boards[position->turn];
    const int secret_cells = position->rules.ship_cells - own->hit_count - own->revealed_count;
    if (position->reveals_owed > secret_cells) {
        position->reveals_owed = secret_cells;
    }
    if (position->last_turn) {
        end_game(position, SB_END_SUNK, SB_A_WINS);
    } else if (position->reveals_owed > 0) {
        position->phase = SB_REVEALING;
    } else {
        pass_turn(position);
    }
}

static void place(sb_position *position, sb_seat seat, sb_secrecy secrecy) {
    position->placed[seat] = true;
    position->secrecy[seat] = secrecy;
    position->turn = sb_other_seat(seat);
    if (position->placed[position->turn]) {
        give_turn(position, SB_SEAT_A, SB_TURN_USUAL, first_allowance(position, SB_SEAT_A));
    }
}

/* `allowance` is the sunk seat's, from before the volley. */
static void sink_fleet(sb_position *position, int allowance) {
    if (position->rules.equal_turns && position->turn == SB_SEAT_A && !position->terms.one_sided &&
        position->turns_owed[SB_SEAT_B] == 0) {
        position->last_turn = true;
        give_turn(position, SB_SEAT_B, SB_TURN_LAST, allowance);
    } else {
        end_game(position, SB_END_SUNK, position->last_turn ? SB_DRAW : (sb_result)position->turn);
    }
}

static void fire(sb_position *position, const sb_reply *replies, int count) {
    const sb_ruleset *rules = &position->rules;
    const sb_seat shooter = position->turn;
    const sb_seat target = sb_other_seat(shooter);
    const int allowance = first_allowance(position, target);
    sb_board_note_volley(&position->boards[target], rules, replies, count);
    int hits = 0;
    int mines = 0;
    for (int i = 0; i < count; i++) {
        hits += sb_answer_strikes(replies[i].answer);
        mines += replies[i].answer == SB_MINE;
    }
    if (mines > 0) {
        sb_board_note_backfires(&position->boards[shooter], rules, replies, count);
    }
    if (position->boards[target].hit_count == rules->ship_cells) {
        sink_fleet(position, allowance);
    } else if (position->boards[shooter].hit_count == rules->ship_cells && !position->last_turn) {
        end_game(position, SB_END_BACKFIRE, loss_of(shooter));
    } else if (rules->shoot_again && hits > 0 && mines == 0) {
        give_turn(position, shooter, SB_TURN_SHOOT_AGAIN, hits);
    } else {
        position->reveals_owed = rules->mine_effect == SB_MINE_REVEAL ? mines : 0;
        position->turns_owed[shooter] += rules->mine_effect == SB_MINE_SKIP_TURN ? mines : 0;
        end_turn(position);
    }
}

/* A lie overturns any result, but gives none to a game that was called off. */
static void note_lie(sb_position *position, sb_seat liar) {
    position->lied[liar] = true;
    if (position->result != SB_CALLED_OFF) {
        end_game(position, SB_END_LIED,
                 position->lied[sb_other_seat(liar)] ? SB_CALLED_OFF : loss_of(liar));
    }
}

void sb_position_advance(sb_position *position, const sb_entry *entry, const sb_reply *replies) {
    sb_log *log = &position->log;
    const sb_seat seat = (sb_seat)entry->seat;
    switch ((sb_move_kind)entry->kind) {
    case SB_MOVE_PLACE:
        place(position, seat, (sb_secrecy)entry->secrecy);
        break;
    case SB_MOVE_FIRE:
        fire(position, replies, entry->shot_count);
        break;
    case SB_MOVE_REVEAL:
        sb_board_reveal(&position->boards[seat], entry->revealed);
        position->reveals_owed--;
        end_turn(position);
        break;
    case SB_MOVE_HINT:
        log->hint_count++;
        break;
    case SB_MOVE_FORFEIT:
        end_game(position, (sb_end)(SB_END_ILLEGAL + entry->forfeit),
                 entry->forfeit == SB_FORFEIT_ABSENT && log->shot_count == 0 ? SB_CALLED_OFF
                                                                             : loss_of(seat));
        break;
    case SB_MOVE_RESIGN:
        end_game(position, SB_END_RESIGNED, loss_of(seat));
        break;
    case SB_MOVE_SHOW:
        position->shown[seat] = !entry->lie;
        if (entry->lie) {
            note_lie(position, seat);
        }
        break;
    }
    sb_entry *logged = &log->entries[log->entry_count++];
    *logged = *entry;
    logged->first_shot = (uint16_t)log->shot_count;
    for (int i = 0; i < entry->shot_count; i++) {
        log->shots[log->shot_count++] = replies[i];
    }
}

void sb_position_rewind(const sb_position *position, int events, sb_position *past) {
    sb_position_start(past, &position->rules, position->terms);
    for (int i = 0; i < events; i++) {
        const sb_entry entry = position->log.entries[i];
        sb_position_advance(past, &entry, position->log.shots + entry.first_shot);
    }
}

bool sb_position_owes_showing(const sb_position *position, sb_seat seat) {
    const bool rests_on_answers = position->terms.format >= 3 ? position->end < SB_END_RESIGNED
                                                              : position->end != SB_END_UNPROVEN;
    return position->phase == SB_OVER && position->secrecy[seat] == SB_SEALED &&
           !position->shown[seat] && rests_on_answers && position->result != loss_of(seat);
}
