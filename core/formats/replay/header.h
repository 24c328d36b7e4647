/* What a replay says of a game before its events. */
#ifndef SB_FORMATS_REPLAY_HEADER_H
#define SB_FORMATS_REPLAY_HEADER_H

#include "rules/player.h"
#include "seabattle/variant.h"

enum { SB_FORMAT_VERSION = 1 };

/* BLAKE2b-256 in lower-case hex. */
typedef struct sb_digest {
    char hex[65];
} sb_digest;

typedef struct sb_entrant {
    char name[SB_MAX_NAME + 1];
    bool scripted; /* the fields below are a script's */
    sb_digest script;
    int api;
    sb_budget budget;
    sb_source source; /* borrowed; its text is NULL where the replay leaves it out */
} sb_entrant;

typedef struct sb_header {
    sb_variant variant;
    bool has_seed;
    uint64_t seed;
    sb_entrant players[2]; /* by sb_seat */
    bool in_match;
    char match_id[SB_MAX_NAME + 1];
    uint64_t match_game; /* from 1 */
} sb_header;

#endif
