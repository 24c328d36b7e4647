/* Runs a saved game's scripts again, and compares what they do with what was saved. */
#ifndef SB_GAME_RERUN_H
#define SB_GAME_RERUN_H

#include "formats/replay/reader.h"
#include "game/session.h"
#include "game/sources.h"

typedef enum sb_rerun_outcome {
    SB_RERUN_SAME,
    SB_RERUN_NO_SCRIPTS,
    /* The same, but for a budget or memory forfeit that did not happen here, and is taken on trust:
     * counts can differ between Lua releases. */
    SB_RERUN_FORFEIT_ACCEPTED,
    SB_RERUN_DIFFERS,
    SB_RERUN_MISSING_SOURCE,
    /* No seed, an unknown `api`, a budget above what is allowed, a script's sealed fleet that is
     * never shown, or a script that the watchdog stopped. */
    SB_RERUN_IMPOSSIBLE
} sb_rerun_outcome;

typedef struct sb_rerun {
    sb_rerun_outcome outcome;
    int event;     /* from 1: the one that differs or is accepted; else 0 */
    sb_error note; /* says it in words, with the line; empty for the first two outcomes */
} sb_rerun;

/* `record` has a game. `allowed` is the most that a stranger's file may ask for. */
sb_status sb_rerun_game(const sb_record *record, sb_sources *sources, const sb_services *services,
                        sb_budget allowed, sb_rerun *rerun, sb_error *error);

/* Hears how many of a game's events its scripts have played again. */
typedef struct sb_progress {
    void (*report)(void *context, int done, int total); /* or NULL */
    void *context;
} sb_progress;

/* What following a record takes beside the record. */
typedef struct sb_following {
    sb_sources *sources;
    sb_budget allowed;
    const sb_secret *secrets[2];
    sb_progress progress;
    bool lazily;
} sb_following;

/* Starts the recorded game again and takes it through its events, each script playing along.
 * `*session` is NULL unless the outcome is one of the first three. */
sb_status sb_session_follow(const sb_record *record, const sb_following *following,
                            const sb_services *services, sb_session **session, sb_rerun *rerun,
                            sb_error *error);

#endif
