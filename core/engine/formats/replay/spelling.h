/* Events in words, as replays and their canonical form have them. Digests depend on every byte.
 * Each function appends; check the buffer afterwards. */
#ifndef SB_FORMATS_REPLAY_SPELLING_H
#define SB_FORMATS_REPLAY_SPELLING_H

#include "base/buffer.h"
#include "rules/referee.h"

/* Event `index`, from 0: "a fires A3 hit". */
void sb_describe_event(sb_buffer *out, const sb_referee *game, int index);

/* The same for a reader who may not know the fleets that `withheld` marks, by sb_seat. Such a fleet
 * is "b places hidden", and its sinkings are spelt as a hidden fleet's. */
void sb_describe_event_withholding(sb_buffer *out, const sb_referee *game, int index,
                                   const bool withheld[2]);

/* Every event, each after `lead`, which is short, and with a line end. */
void sb_describe_events(sb_buffer *out, const sb_referee *game, const char *lead);

/* What sb_parse_action reads: a move with no seat and no answers. */
void sb_describe_action(sb_buffer *out, const sb_move *move);

/* What sb_parse_answers reads: claims with their cells, as told of hidden fleets. */
void sb_describe_answers(sb_buffer *out, const sb_ruleset *rules, const sb_reply *claims,
                         int count);

/* "a wins", "b wins", "draw" or "called off", of a game that is over. */
const char *sb_result_words(const sb_position *position);

#endif
