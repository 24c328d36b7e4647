/* The review of a game whose record may be shown in full. */
#ifndef SB_GAME_GAME_REVIEW_H
#define SB_GAME_GAME_REVIEW_H

#include "base/error.h"
#include "formats/replay/record.h"
#include "game/memory.h"
#include "review/analysis.h"
#include "rules/referee.h"

/* NULL if the record lacks it, or if it is a script's in a game that a person may go on with. */
static inline const sb_fleet *sb_fleet_to_show(const sb_record *record, sb_seat seat) {
    const bool secret =
        record->game.position.phase != SB_OVER && sb_lone_script(&record->header) == (int)seat;
    return secret ? NULL : sb_referee_fleet(&record->game, seat);
}

/* Finishes `analysis`, which is of `game`, and reviews it with the fleets at hand. */
static inline sb_status sb_review_game(const sb_referee *game, sb_analysis *analysis,
                                       sb_review reviews[2], sb_error *error) {
    const sb_fleet *const fleets[2] = {sb_referee_fleet(game, SB_SEAT_A),
                                       sb_referee_fleet(game, SB_SEAT_B)};
    SB_TRY(sb_analysis_finish(analysis, error));
    return sb_analysis_review(analysis, fleets, reviews, error);
}

#endif
