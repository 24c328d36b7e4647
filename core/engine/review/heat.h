/* Where the next shot would hit: a position's odds as hints and the review use them. */
#pragma once

#include "odds/odds.h"
#include "rules/view.h"

typedef struct sb_heat {
    bool known;                   /* false where the odds have no estimate */
    bool exact;                   /* false for an estimate, which must be shown as one */
    float chances[SB_CELL_SLOTS]; /* by sb_cell, 0 to 1; 0 unless the cell is open */
} sb_heat;

/* `found` are the chances of `board`. */
void sb_heat_of_chances(const sb_ruleset *rules, const sb_board *board, const sb_chances *found,
                        sb_heat *heat);

/* As sb_position_chances. */
sb_status sb_heat_find(sb_odds *odds, const sb_position *position, sb_seat owner, sb_effort effort,
                       uint64_t seed, sb_heat *heat, sb_error *error);

/* The event changes the odds on its mover's own grid, by a reveal or a backfire. */
static inline bool sb_gives_away(const sb_log *log, const sb_entry *entry) {
    bool gives = entry->kind == SB_MOVE_REVEAL;
    for (int i = 0; i < entry->shot_count; i++) {
        gives |= log->shots[entry->first_shot + i].backfire != SB_UNFIRED;
    }
    return gives;
}

typedef struct sb_hint {
    /* The open cells that would best complete the volley, likeliest first: as many as are still to
     * be called, or one while the seat is not to fire. 0 if no open cell is left to call, or the
     * heat is not known. */
    int count;
    sb_cell cells[SB_MAX_CELLS];
    double chances[SB_MAX_CELLS]; /* that cells[i] holds a ship, 0 to 1 */
    bool exact;                   /* false for an estimate, which must be shown as one */
} sb_hint;

/* `heat` is of the enemy's grid. `pending` holds the cells called so far, and may be NULL. A full
 * volley gets one cell too. Equal chances go in reading order. */
void sb_hint_of_heat(const sb_view *view, const sb_volley *pending, const sb_heat *heat,
                     sb_hint *hint);
