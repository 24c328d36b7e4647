/* What one seat may know. It is enough to tell a legal move from an illegal one. */
#pragma once

#include "rules/position.h"

/* Points into its game, and is valid until that changes. */
typedef struct sb_view {
    const sb_position *position;
    const sb_ruleset *rules;
    sb_seat seat;
    const sb_fleet *layout; /* the seat's own; empty until it has placed, and if it is on paper */
    const sb_board *own;    /* its grid as the enemy sees it */
    const sb_board *enemy;
    const sb_log *log;
    sb_phase phase;
    sb_seat turn; /* this seat, whenever it may place */
    sb_turn_reason reason;
    /* While this seat is to fire, a volley holds `required` to `allowance` cells. Else 0. */
    int required;
    int allowance;
    int reveals_owed; /* by the seat to act */
} sb_view;

/* `own` is NULL for one who knows no fleet, such as a spectator. */
sb_view sb_position_view(const sb_position *position, sb_seat seat, const sb_fleet *own);

/* Of a showing it checks only that one may come. */
bool sb_view_check(const sb_view *view, const sb_move *move, sb_refusal *refusal);

/* Whether `cell` may join the cells called so far. */
bool sb_view_check_target(const sb_view *view, const sb_volley *pending, sb_cell cell,
                          sb_refusal *refusal);

/* The own cells that may be given away, in reading order. Returns how many. */
int sb_view_revealable(const sb_view *view, sb_cell cells[SB_MAX_CELLS]);
