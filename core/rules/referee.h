/* The whole truth of a game. Anyone may read it; only sb_game_apply changes it. */
#ifndef SB_RULES_REFEREE_H
#define SB_RULES_REFEREE_H

#include "rules/view.h"
#include "seabattle/game.h"

enum { SB_EMPTY_SEA = 0, SB_MINE_HERE = 0xFF };

typedef struct sb_side {
    sb_layout layout; /* in canonical order */
    sb_board board;
    uint8_t occupant[SB_CELL_SLOTS]; /* SB_EMPTY_SEA, SB_MINE_HERE, or 1 + the ship's index */
    uint8_t unhit[SB_MAX_SHIPS];     /* cells left to each ship */
    int secret_cells;                /* ships' cells neither hit nor revealed */
    int turns_owed;
} sb_side;

/* About 100 kB and free of pointers: keep it off the stack, and copy it by assignment. */
struct sb_game {
    sb_rules rules;
    sb_side sides[2];
    sb_phase phase;
    sb_seat turn;
    sb_turn_reason reason;
    sb_seat winner;
    int allowance;
    int reveals_owed;
    sb_log log;
};

/* Reuses a game's memory for a new one. `rules` have passed sb_rules_check. */
void sb_game_restart(sb_game *game, const sb_rules *rules);

/* For practice at a target: the seat places its fleet, but never gets a turn. Only before the first
 * action. Such a game cannot be saved or rewound. */
void sb_game_sideline(sb_game *game, sb_seat seat);

sb_view sb_game_view(const sb_game *game, sb_seat seat);

static inline int sb_game_event_count(const sb_game *game) {
    return game->log.entry_count;
}

/* Event `index`, from 0, as it was accepted. */
void sb_game_event(const sb_game *game, int index, sb_event *event);

/* Makes `past`, another game, what `game` was after its first `events` events. */
void sb_game_rewind(const sb_game *game, int events, sb_game *past);

#endif
