/* The verdict on a saved game. A rerun asks its scripts again, and compares what they do with it.
 */
#pragma once

#include "formats/json.h"
#include "formats/replay/reader.h"
#include "formats/script.h"
#include "game/session.h"

/* Scripts by digest, for games that leave a source out. Starts as {0}. */
typedef struct sb_sources {
    sb_buffer scripts; /* of sb_script */
    size_t named;      /* so many come first, from files, and are never forgotten */
    size_t bytes;      /* of the others */
} sb_sources;

/* Before any game's are added. */
sb_status sb_sources_add_file(sb_sources *sources, const sb_platform *platform, const char *path,
                              sb_error *error);
/* An sb_record_handler that keeps the sources that a game embeds, for the games after it. */
sb_status sb_sources_add_game(const sb_record *record, void *sources, bool *go_on, sb_error *error);
void sb_sources_free(sb_sources *sources);

typedef enum sb_rerun_outcome {
    SB_RERUN_NONE, /* none was asked for, or the game is invalid */
    SB_RERUN_SAME,
    SB_RERUN_NO_SCRIPTS,
    /* The same, but for a forfeit that is likely and cannot be confirmed: the script came near that
     * budget, or the clock stopped it here too. */
    SB_RERUN_FORFEIT_ACCEPTED,
    /* The same, but for a sealed fleet that a server of format 2 drew without the seed. */
    SB_RERUN_FLEET_ACCEPTED,
    SB_RERUN_DIFFERS,
    SB_RERUN_MISSING_SOURCE,
    /* No seed, an unknown `api`, a budget above what is allowed, a script's sealed fleet that is
     * never shown, or a script that the watchdog stopped where the file has a move. */
    SB_RERUN_IMPOSSIBLE
} sb_rerun_outcome;

typedef struct sb_rerun {
    sb_rerun_outcome outcome;
    int event;        /* from 1: the one that differs or is accepted; else 0 */
    sb_margin lacked; /* the budget that the script spent, if that is what differs */
    bool by_memory;   /* a forfeit was accepted for the memory in use, garbage and all */
    sb_error note;    /* says it in words, with the line; or is empty */
} sb_rerun;

/* For the games of one or more files, in their order. Free its `sources` afterwards. */
typedef struct sb_verifier {
    const sb_services *services; /* NULL unless scripts are run again */
    sb_budget allowed;           /* the most that a stranger's file may ask for */
    sb_sources sources;
    sb_rerun rerun; /* these two are of the latest game */
    bool passes;
} sb_verifier;

/* `json`, unless NULL, gets the game's line of `verify --json`, less its `file`. */
sb_status sb_verify_record(sb_verifier *verifier, const sb_record *record, json_t **json,
                           sb_error *error);

/* ---- What resuming shares with a rerun ---- */

/* Hears how many of a game's events its scripts have played again. */
typedef struct sb_progress {
    void (*report)(void *context, int done, int total); /* or NULL */
    void *context;
} sb_progress;

typedef struct sb_following {
    sb_sources *sources;
    sb_budget allowed;
    const sb_secret *secrets; /* by sb_seat, of the sealed fleets that are held here; or NULL */
    sb_engine *launcher;      /* for a seat that a program played; or NULL */
    sb_progress progress;
    bool lazily; /* scripts are asked only when one is next to act, and nothing is compared */
    sb_margin margin;
    bool redraws; /* what was drawn for a script is drawn again, and not taken from the file */
} sb_following;

/* A session at the end of the recorded game. `*session` is NULL from SB_RERUN_DIFFERS on. */
sb_status sb_follow_record(const sb_record *record, const sb_following *how,
                           const sb_services *services, sb_session **session, sb_rerun *rerun,
                           sb_error *error);
