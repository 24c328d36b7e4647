/* Goes on with the last game of a file. */
#ifndef SB_GAME_RESUME_H
#define SB_GAME_RESUME_H

#include "game/rerun.h"

/* Hears how many of a game's events its scripts have played again. */
typedef struct sb_progress {
    void (*report)(void *context, int done, int total); /* or NULL */
    void *context;
} sb_progress;

typedef struct sb_resume_options {
    const char *path;
    sb_sources *sources; /* scripts named by the user; may be NULL */
    sb_budget allowed;   /* the most that the file may ask for */
    uint64_t seed;       /* for a game that has none */
    /* With a path, the game goes on there. Without, it goes on in its own file if the program wrote
     * that, and otherwise in the folder of saved games. */
    sb_save_options save;
    bool in_place; /* it goes on in its own file, or else fails */
    bool upgrades; /* an unfinished game between people goes on in the latest format */
    const sb_secret *secrets[2]; /* of the sealed fleets that are held here; else NULL */
    sb_progress progress;
    /* Scripts play their moves again only when one is next to act, and nothing is compared. */
    bool lazily;
    bool redraws; /* what was drawn for a script is drawn again, and not taken from the file */
    /* May refuse the game before any file changes; or NULL. */
    sb_status (*approve)(const sb_referee *game, void *context, sb_error *error);
    void *context;
} sb_resume_options;

typedef struct sb_resumed {
    sb_session *session;
    long dropped_line; /* a torn last line that was left out, or 0 */
    bool moved;        /* the game goes on in a new file; the old one is untouched */
} sb_resumed;

/* Scripts get their memory back by playing their moves again. A game that is over resumes too, and
 * gets its ending written if that was missing. On failure no file has changed. */
sb_status sb_resume(const sb_resume_options *options, const sb_services *services,
                    sb_resumed *resumed, sb_error *error);

/* What resuming shares with a rerun: starts the recorded game again and takes it through its
 * events, each script playing along. It needs `sources`. `*session` is NULL from SB_RERUN_DIFFERS
 * on. */
sb_status sb_session_follow(const sb_record *record, const sb_resume_options *options,
                            const sb_services *services, sb_session **session, sb_rerun *rerun,
                            sb_error *error);

#endif
