/* Plays games on several threads and hands them over in order, so that no result depends on how
 * many threads there were. Its memory does not depend on how many games there are. */
#ifndef SB_ARENA_POOL_H
#define SB_ARENA_POOL_H

#include "arena/scripted_game.h"

enum { SB_MAX_JOBS = 1024 };

/* Who plays, and who watches. */
typedef struct sb_pool {
    int jobs;
    sb_services_maker *make_services;
    /* Set from anywhere, a signal handler too, it ends the run after the moves in progress. That
     * is no failure. May be NULL. */
    const atomic_bool *interrupted;
    /* Sees each game once it has been counted, one at a time, on any thread. May be NULL. */
    sb_status (*watch)(void *context, const sb_scripted_game *played, sb_error *error);
    void *context;
} sb_pool;

typedef struct sb_work {
    uint64_t first; /* plays the positions from `first` to just before `end` */
    uint64_t end;
    /* Runs on many threads at once, so it reads nothing that `take` changes. */
    sb_status (*play)(const void *context, uint64_t position, sb_worker *worker,
                      sb_scripted_game *played, sb_error *error);
    /* Runs for one game at a time, in order. Setting `*enough` makes this game the last. */
    sb_status (*take)(void *context, const sb_scripted_game *played, bool *enough, sb_error *error);
    /* How many positions from this one on must be played in order by one worker; NULL for one. */
    uint64_t (*run_from)(const void *context, uint64_t position);
    uint64_t longest_run;
    void *context;
} sb_work;

/* Ends at the first failure in the order of the games; all before it have been taken. If the
 * machine has too little memory for so many games at once, it goes on with fewer jobs. */
sb_status sb_pool_run(const sb_pool *pool, const sb_work *work, sb_error *error);

#endif
