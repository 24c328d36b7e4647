/* All that only games saved in formats 1 and 2 need. They are read, resumed and rerun under the
 * terms that they began with. Which keys each format has is in the table of rules. */
#pragma once

#include "rules/position.h"

/* Format 1: seat a places first, and a seat resigns only in its turn. */
static inline bool sb_has_old_order(const sb_position *position) {
    return position->terms.format < 2;
}

/* Up to format 2: a lie is no event, a sealed winner owes a showing however it won, and a script
 * that the watchdog stops forfeits as `budget`. */
static inline bool sb_has_old_endings(const sb_position *position) {
    return position->terms.format < 3;
}

/* A server of format 2 drew a script's sealed fleet, and its reveals, without the seed. */
static inline bool sb_was_drawn_unseeded(const sb_position *position, const sb_move *move) {
    return position->terms.format == 2 &&
           (move->secrecy == SB_SEALED || position->secrecy[move->seat] == SB_SEALED);
}

/* The first replay format that has this move. */
static inline int sb_format_of_move(const sb_move *move) {
    if (move->kind == SB_MOVE_FORFEIT && move->forfeit > SB_FORFEIT_MEMORY) {
        return move->forfeit == SB_FORFEIT_UNPROVEN ? 2 : 3;
    }
    return move->kind == SB_MOVE_SHOW || move->secrecy != SB_RECORDED ? 2 : 1;
}

/* In format 1 an event that ends the game counts with no line end, unless it may have been cut:
 * "a fires C1 sunk" may be what is left of "a fires C1 sunk, D4 unfired". */
static inline bool sb_old_last_event_counts(const sb_position *position) {
    const sb_ruleset *rules = &position->rules;
    const sb_entry *entry = &position->log.entries[position->log.entry_count - 1];
    int uncalled =
        rules->width * rules->height - sb_cells_count(&position->boards[!entry->seat].shot);
    for (int i = 0; i < entry->shot_count; i++) {
        uncalled -= position->log.shots[entry->first_shot + i].answer == SB_UNFIRED;
    }
    return sb_has_old_order(position) &&
           (entry->kind != SB_MOVE_FIRE || entry->shot_count == position->allowance ||
            uncalled <= 0);
}
