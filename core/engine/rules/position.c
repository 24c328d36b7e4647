#include "rules/position.h"

#include <string.h>

void sb_position_start(sb_position *position, const sb_ruleset *rules, sb_terms terms) {
    const size_t start = offsetof(sb_position, terms);
    memmove(&position->rules, rules, sizeof *rules);
    memset((char *)position + start, 0, offsetof(sb_position, log.entries) - start);
    position->terms = (sb_terms){terms.format ? terms.format : SB_LATEST_FORMAT, terms.one_sided};
    position->turns = sb_turns_start(&position->rules, terms.one_sided);
    sb_board_start(&position->boards[SB_SEAT_A], rules);
    position->boards[SB_SEAT_B] = position->boards[SB_SEAT_A];
}

static void end_game(sb_position *position, sb_end end, sb_result result) {
    position->phase = SB_OVER;
    position->end = end;
    position->result = result;
    position->reveals_owed = 0;
}

/* Reveals still owed come before the next volley, as far as there are cells to give. */
static void go_on(sb_position *position) {
    const sb_turns *turns = &position->turns;
    const sb_board *own = &position->boards[position->turn];
    const int secret_cells = position->rules.ship_cells - own->hit_count - own->revealed_count;
    if (position->reveals_owed > secret_cells) {
        position->reveals_owed = secret_cells;
    }
    if (turns->end != SB_END_NONE) {
        end_game(position, turns->end, turns->result);
    } else if (position->reveals_owed > 0) {
        position->phase = SB_REVEALING;
    } else {
        position->phase = SB_FIRING;
        position->turn = turns->turn;
        position->reason = turns->reason;
        position->allowance = turns->allowance;
    }
}

static void place(sb_position *position, sb_seat seat, sb_secrecy secrecy) {
    position->placed[seat] = true;
    position->secrecy[seat] = secrecy;
    position->turn = sb_other_seat(seat);
    if (position->placed[position->turn]) {
        go_on(position);
    }
}

static sb_afloat afloat_on(const sb_board *board, const sb_ruleset *rules) {
    /* Where sinkings are not told, only the hits show that a fleet is gone. */
    return board->hit_count == rules->ship_cells
               ? (sb_afloat){0}
               : (sb_afloat){board->afloat_count, board->afloat[0]};
}

static void fire(sb_position *position, const sb_reply *replies, int count) {
    const sb_ruleset *rules = &position->rules;
    sb_board *own = &position->boards[position->turn];
    sb_board *target = &position->boards[sb_other_seat(position->turn)];
    sb_volley_effect volley = {0};
    sb_board_note_volley(target, rules, replies, count);
    for (int i = 0; i < count; i++) {
        volley.shots += replies[i].answer != SB_UNFIRED;
        volley.hits += sb_answer_strikes(replies[i].answer);
        volley.mines += replies[i].answer == SB_MINE;
    }
    if (volley.mines > 0) {
        sb_board_note_backfires(own, rules, replies, count);
    }
    volley.target = afloat_on(target, rules);
    volley.own = afloat_on(own, rules);
    sb_turns_advance(&position->turns, rules, &volley);
    const bool reveals = rules->mine_effect == SB_MINE_REVEAL && !position->turns.last_turn;
    position->reveals_owed = reveals ? volley.mines : 0;
    go_on(position);
}

/* A lie overturns any result, but gives none to a game that was called off. */
static void note_lie(sb_position *position, sb_seat liar) {
    position->lied[liar] = true;
    if (position->result != SB_CALLED_OFF) {
        end_game(position, SB_END_LIED,
                 position->lied[sb_other_seat(liar)] ? SB_CALLED_OFF : sb_loss_of(liar));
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
        go_on(position);
        break;
    case SB_MOVE_HINT:
        log->hint_count++;
        break;
    case SB_MOVE_FORFEIT:
        end_game(position, (sb_end)(SB_END_ILLEGAL + entry->forfeit),
                 entry->forfeit == SB_FORFEIT_ABSENT && log->shot_count == 0 ? SB_CALLED_OFF
                                                                             : sb_loss_of(seat));
        break;
    case SB_MOVE_RESIGN:
        end_game(position, SB_END_RESIGNED, sb_loss_of(seat));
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
    const bool rests_on_answers = position->terms.format < 3 ? position->end != SB_END_UNPROVEN
                                                             : position->end < SB_END_RESIGNED;
    return position->phase == SB_OVER && position->secrecy[seat] == SB_SEALED &&
           !position->shown[seat] && rests_on_answers && position->result != sb_loss_of(seat);
}

int sb_latest_volley(const sb_log *log, sb_seat shooter) {
    int index = log->entry_count - 1;
    while (index >= 0 &&
           (log->entries[index].shot_count == 0 || log->entries[index].seat != shooter)) {
        index--;
    }
    return index;
}

int sb_number_volleys(const sb_log *log, sb_seat shooter, uint16_t numbers[SB_CELL_SLOTS]) {
    memset(numbers, 0, SB_CELL_SLOTS * sizeof *numbers);
    int number = 0;
    for (const sb_entry *entry = log->entries; entry < log->entries + log->entry_count; entry++) {
        for (int i = 0; entry->seat == shooter && i < entry->shot_count; i++) {
            number += i == 0;
            numbers[log->shots[entry->first_shot + i].cell] = (uint16_t)number;
        }
    }
    return number;
}
