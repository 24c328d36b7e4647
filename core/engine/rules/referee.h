/* Joins a position to the fleets that are at hand, and judges every move. It is the only holder of
 * secrets: a screen or a script gets an sb_view. */
#pragma once

#include "rules/answer.h"
#include "rules/hidden/layout_search.h"
#include "rules/view.h"

/* Over 100 kB and free of pointers: keep it off the stack, and copy it by assignment. Arrays are
 * by sb_seat. */
typedef struct sb_referee {
    /* In canonical order. Empty unless it is recorded, shown or confided. */
    sb_fleet fleets[2];
    sb_cells occupied[2]; /* by those fleets' ships and mines */
    sb_fleet lies[2];     /* as sealed, where sb_position.lied; it may break any rule */
    sb_hex seals[2];
    sb_hex salts[2]; /* once shown or confided */
    sb_fitting_layouts fitting;
    sb_position position;
} sb_referee;

/* `rules` have passed sb_ruleset_check. */
void sb_referee_start(sb_referee *game, const sb_ruleset *rules, sb_terms terms);

/* NULL where it is not at hand. */
static inline const sb_fleet *sb_referee_fleet(const sb_referee *game, sb_seat seat) {
    return game->fleets[seat].ship_count > 0 ? &game->fleets[seat] : NULL;
}

#define SB_FLEETS_AT_HAND(game)                                                                    \
    ((const sb_fleet *[]){sb_referee_fleet(game, SB_SEAT_A), sb_referee_fleet(game, SB_SEAT_B)})

sb_view sb_referee_view(const sb_referee *game, sb_seat seat);

/* Hands over a fleet that has been placed hidden or sealed, so that the referee answers for it.
 * Nothing is told or recorded. It is checked as a showing is; `salt` is NULL for a hidden one. */
bool sb_referee_confide(sb_referee *game, sb_seat seat, const sb_fleet *fleet, const sb_hex *salt,
                        sb_refusal *refusal);

/* What is still to be asked before this move, a volley, can be accepted with these claims (see
 * answer.h). False if the volley is illegal, or a claim so far is untrue or fits no layout. */
bool sb_referee_ask(const sb_referee *game, const sb_move *move, const sb_reply *claims,
                    sb_question *question, sb_refusal *refusal);

/* The only way that a game advances. `claims` are a volley's, and may be NULL. SB_ILLEGAL fills
 * `refusal`, as does a showing that proves a lie. SB_ILLEGAL and SB_NO_MEMORY change nothing. */
sb_status sb_referee_accept(sb_referee *game, const sb_move *move, const sb_reply *claims,
                            sb_refusal *refusal);

static inline int sb_referee_event_count(const sb_referee *game) {
    return game->position.log.entry_count;
}

/* Event `index`, from 0, as it was accepted. */
void sb_referee_event(const sb_referee *game, int index, sb_played_move *event);

/* Makes `past`, which may be `game`, what that was after its first `events` events. A fleet that is
 * at hand now is so from its placing on. */
void sb_referee_rewind(const sb_referee *game, int events, sb_referee *past);
