/* Reads an event's words, as the program writes them or as people type them. Checks no rule. */
#ifndef SB_FORMATS_REPLAY_EVENT_H
#define SB_FORMATS_REPLAY_EVENT_H

#include "formats/yaml/document.h"
#include "rules/move.h"

/* The shots hold the answers that the file claims, and no ships. */
sb_status sb_read_event(const sb_node *node, sb_played_move *event, sb_error *error);

#endif
