/* Writes replays and their events. Each function appends; check the buffer afterwards. */
#pragma once

#include "base/buffer.h"
#include "formats/replay/header.h"
#include "formats/variant/variant.h"
#include "rules/referee.h"

/* ---- Events in words. Digests depend on every byte ---- */

/* Event `index`, from 0: "a fires A3 hit". */
void sb_describe_event(sb_buffer *out, const sb_referee *game, int index);

/* The same for a reader who may not know the fleets that `withheld` marks, by sb_seat. Such a fleet
 * is "b places hidden", and its sinkings are spelt as a hidden fleet's. */
void sb_describe_event_withholding(sb_buffer *out, const sb_referee *game, int index,
                                   const bool withheld[2]);

/* What sb_parse_action reads: a move with no seat and no answers. */
void sb_describe_action(sb_buffer *out, const sb_move *move);

/* What sb_parse_answers reads: claims with their cells, as told of hidden fleets. */
void sb_describe_answers(sb_buffer *out, const sb_ruleset *rules, const sb_reply *claims,
                         int count);

/* "a wins", "b wins", "draw" or "called off", of a game that is over. */
const char *sb_result_words(const sb_position *position);

/* ---- Whole lines of a replay ---- */

/* From "---" to "events:". A script's source is embedded wherever its text is not NULL. */
void sb_write_header(sb_buffer *out, const sb_header *header);
/* The events from `first` on, and the ending if the game is finished. */
void sb_write_events(sb_buffer *out, const sb_header *header, const sb_referee *game, int first);
/* Both, from the start. */
void sb_write_game(sb_buffer *out, const sb_header *header, const sb_referee *game);

/* Appends the canonical form of a finished game, whose sb_hash is its digest. */
void sb_write_canonical(sb_buffer *out, const sb_header *header, const sb_referee *game);
