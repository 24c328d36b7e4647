/* What a replay says of a game beside its events. */
#pragma once

#include "base/hash.h"
#include "formats/yaml/document.h"
#include "rules/player.h"
#include "rules/ruleset.h"

/* ---- Scripts' thinking, as `notes` holds it ---- */

/* In the order of their events. Starts as {0}. */
typedef struct sb_notes {
    sb_buffer list; /* of sb_note */
} sb_notes;

/* Notes of this event and later ones give way to it. Check `list` afterwards. */
void sb_notes_add(sb_notes *notes, const sb_note *note);
/* The note on event `event`, from 0, or NULL. `notes` may be NULL. */
const sb_note *sb_notes_find(const sb_notes *notes, int event);

/* Writes nothing if there are none. */
void sb_write_notes(sb_buffer *out, const sb_notes *notes, const sb_ruleset *rules);
/* `notes` may hold anything, so whatever is not such a note is passed over. */
sb_status sb_read_notes(const sb_node *node, const sb_position *game, sb_notes *notes,
                        sb_error *error);

/* ---- The header ---- */

typedef struct sb_entrant {
    char name[SB_MAX_NAME + 1];
    sb_engine *launcher; /* borrowed: what starts a program. No file can give one. */
    /* From here on, the fields are a script's. A program may have `memory` and `finishes` too. */
    sb_budget budget;
    sb_source source; /* borrowed; its text is NULL where the replay leaves it out */
    sb_memory memory; /* borrowed: what it starts with */
    int api;
    sb_hex script;
    char options[SB_MAX_OPTIONS + 1]; /* as in formats/script.h; or "" */
    bool finishes;                    /* it has `finish`; no file says so */
    bool scripted;
    bool is_program; /* the embedder runs it */
} sb_entrant;

static inline bool sb_is_person(const sb_entrant *entrant) {
    return !entrant->scripted && !entrant->is_program;
}

typedef struct sb_header {
    int format; /* of a game that was read; 0 for a new one, which takes the latest */
    sb_named_rules variant;
    bool has_seed;
    uint64_t seed;
    sb_entrant players[2]; /* by sb_seat */
    sb_margin margin;      /* until the scripts have caught up; never saved */
    bool in_match;
    char match_id[SB_MAX_NAME + 1];
    uint64_t match_game; /* from 1 */
    /* No file says this: a script that has `finish` is to remember the person that it plays. */
    bool remembers;
    /* These two are borrowed, or NULL. They are written with the ending, and not in the digest. */
    const sb_notes *notes;
    const char *report; /* why a player forfeited; from a file it may hold any characters */
} sb_header;

static inline int sb_header_format(const sb_header *header) {
    return header->format ? header->format : SB_LATEST_FORMAT;
}

/* The entrant borrows its source and memory from `store`. */
sb_status sb_read_player(const sb_node *node, sb_seat seat, sb_header *header, sb_buffer *store,
                         sb_error *error);

/* A script's source is embedded if its text is not NULL. */
void sb_write_player(sb_buffer *out, sb_seat seat, const sb_entrant *player);
