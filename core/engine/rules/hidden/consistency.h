/* Whether what is told of a grid whose fleet is not at hand can be true. */
#ifndef SB_RULES_HIDDEN_CONSISTENCY_H
#define SB_RULES_HIDDEN_CONSISTENCY_H

#include "rules/position.h"

/* In the steps of layout_search.h. A game starts with SB_GAME_STEPS and gains SB_EVENT_STEPS at
 * each check, so that no game takes long, and yet an easy check is always settled. */
enum { SB_ANSWER_STEPS = 16000000, SB_GAME_STEPS = 4 * SB_ANSWER_STEPS, SB_EVENT_STEPS = 20000 };

/* Made from what was told alone, and so no secret. */
typedef struct sb_fitting_layouts {
    sb_fleet layouts[2]; /* by sb_seat: the last that was found to fit, or empty */
    long steps;
} sb_fitting_layouts;

/* Judges a volley, whole or begun, or a reveal, as if it came next. `fleets` is by sb_seat, and
 * only grids where it is NULL are judged. SB_LIMIT: it could not be settled. SB_ILLEGAL fills
 * `refusal`, unless that is NULL. */
sb_status sb_check_consistency(const sb_position *position, const sb_fleet *const fleets[2],
                               sb_entry entry, const sb_reply *replies, sb_fitting_layouts *fitting,
                               sb_refusal *refusal);

#endif
