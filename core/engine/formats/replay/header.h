/* What a replay says of a game before its events. */
#ifndef SB_FORMATS_REPLAY_HEADER_H
#define SB_FORMATS_REPLAY_HEADER_H

#include "base/hash.h"
#include "formats/replay/notes.h"
#include "rules/player.h"
#include "rules/ruleset.h"

enum { SB_LATEST_FORMAT = 2 };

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

static inline bool sb_entrant_needs_format_2(const sb_entrant *entrant) {
    return entrant->options[0] || entrant->memory.bytes || entrant->has_modules;
}

typedef struct sb_header {
    int format; /* the least that it is written in, or 0: see sb_header_format */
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

/* The game's replay format: the one asked for, or the lowest that can say this header. */
static inline int sb_header_format(const sb_header *header) {
    const int needed = sb_entrant_needs_format_2(&header->players[SB_SEAT_A]) ||
                               sb_entrant_needs_format_2(&header->players[SB_SEAT_B])
                           ? 2
                           : sb_ruleset_format(&header->variant.rules);
    return header->format > needed ? header->format : needed;
}

#endif
