/* What one seat may know. It is enough to tell a legal action from an illegal one. */
#ifndef SB_RULES_VIEW_H
#define SB_RULES_VIEW_H

#include "rules/board.h"
#include "rules/log.h"
#include "rules/refusal.h"
#include "seabattle/game.h"

/* Why the seat to act may fire. */
typedef enum sb_turn_reason {
    SB_TURN_USUAL,
    SB_TURN_SHOOT_AGAIN,
    SB_TURN_ENEMY_SKIPPED /* the other seat paid a turn for a mine */
} sb_turn_reason;

/* Points into its game, and is valid until that changes. */
typedef struct sb_view {
    const sb_rules *rules;
    sb_seat seat;
    const sb_layout *layout; /* the seat's own; empty until it has placed */
    const sb_board *own;     /* its grid as the enemy sees it */
    const sb_board *enemy;
    const sb_log *log;
    sb_phase phase;
    sb_seat turn;
    sb_turn_reason reason;
    /* While this seat is to fire, a volley holds `required` to `allowance` cells. Else 0. */
    int required;
    int allowance;
    int reveals_owed;  /* by the seat to act */
    int turns_owed[2]; /* by sb_seat */
} sb_view;

bool sb_view_check(const sb_view *view, const sb_action *action, sb_refusal *refusal);

/* Whether `cell` may join the cells called so far. */
bool sb_view_check_target(const sb_view *view, const sb_volley *pending, sb_cell cell,
                          sb_refusal *refusal);

/* The own cells that may be given away, in reading order. Returns how many. */
int sb_view_revealable(const sb_view *view, sb_cell cells[SB_MAX_CELLS]);

#endif
