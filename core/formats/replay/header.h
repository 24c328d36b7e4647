/* What a replay says of a game before its events. */
#ifndef SB_FORMATS_REPLAY_HEADER_H
#define SB_FORMATS_REPLAY_HEADER_H

#include "base/hash.h"
#include "rules/player.h"
#include "rules/ruleset.h"

enum { SB_FORMAT_VERSION = 1 };

typedef struct sb_entrant {
    char name[SB_MAX_NAME + 1];
    bool scripted; /* the fields below are a script's */
    sb_hex script;
    int api;
    sb_budget budget;
    sb_source source; /* borrowed; its text is NULL where the replay leaves it out */
} sb_entrant;

typedef struct sb_header {
    sb_named_rules variant;
    bool has_seed;
    uint64_t seed;
    sb_entrant players[2]; /* by sb_seat */
    bool in_match;
    char match_id[SB_MAX_NAME + 1];
    uint64_t match_game; /* from 1 */
} sb_header;

#endif
