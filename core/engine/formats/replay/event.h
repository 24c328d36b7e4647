/* Reads an event's words, as the program writes them or as people type them. Checks no rule. */
#pragma once

#include "formats/yaml/document.h"
#include "rules/notation.h"
#include "rules/position.h"

/* An event of a file in that `format`. The shots hold what it claims, for sb_referee_accept. */
sb_status sb_read_event(const sb_node *node, sb_notation *notation, int format,
                        sb_played_move *event, sb_error *error);

/* These read a plain string in the latest format. A fault is SB_INVALID, with no line. */

/* "a fires C3 hit (Cruiser), D9 miss". Answers may be left out. */
sb_status sb_parse_event(const char *text, const sb_ruleset *rules, sb_played_move *event,
                         sb_error *error);
/* An event with no seat and no answers: "fires C3, D9", "places sealed HEX", "resigns". */
sb_status sb_parse_action(const char *text, const sb_ruleset *rules, sb_seat seat, sb_move *move,
                          sb_error *error);
/* Claims for the cells of `call`, as far as they are given. They are spelt as after "fires", or
 * alone and in order ("hit, miss"). */
sb_status sb_parse_answers(const char *text, const sb_ruleset *rules, const sb_volley *call,
                           sb_reply *claims, sb_error *error);
