/* Goes on with the last game of a file. */
#pragma once

#include "game/verify.h"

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
    /* These four are as in sb_following. */
    const sb_secret *secrets;
    sb_engine *launcher;
    sb_progress progress;
    bool lazily;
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
