/* What a replay says of a game before its events. */
#ifndef SB_FORMATS_REPLAY_HEADER_H
#define SB_FORMATS_REPLAY_HEADER_H

#include "base/hash.h"
#include "formats/replay/notes.h"
#include "rules/player.h"
#include "rules/ruleset.h"

typedef struct sb_entrant {
    char name[SB_MAX_NAME + 1];
    bool scripted; /* the fields below are a script's */
    sb_hex script;
    int api;
    sb_budget budget;
    sb_source source; /* borrowed; its text is NULL where the replay leaves it out */
    char options[SB_MAX_OPTIONS + 1]; /* as in formats/options.h; or "" */
    sb_memory memory;                 /* borrowed: what it starts with */
    /* No file says these. */
    bool has_modules; /* even where the source is left out */
    bool finishes;
} sb_entrant;

typedef struct sb_header {
    int format; /* of a game that was read; 0 for a new one, which takes the latest */
    sb_named_rules variant;
    bool has_seed;
    uint64_t seed;
    sb_entrant players[2]; /* by sb_seat */
    bool in_match;
    char match_id[SB_MAX_NAME + 1];
    uint64_t match_game; /* from 1 */
    /* No file says this: a script that has `finish` is to remember the person that it plays. */
    bool remembers;
    const sb_notes *notes; /* borrowed, and written with the ending; or NULL */
} sb_header;

static inline int sb_header_format(const sb_header *header) {
    return header->format ? header->format : SB_LATEST_FORMAT;
}

#endif
