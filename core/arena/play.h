/* Plays the games of a match, a bench or a check. Only sb_run_games needs threads. */
#pragma once

#include "arena/schedule.h"
#include "base/buffer.h"
#include "game/session.h"

#include <stdatomic.h>

typedef struct sb_move_times {
    uint64_t count;
    double total; /* seconds */
    double slowest;
} sb_move_times;

/* What is kept of one game. Arrays of two are by sb_seat. */
typedef struct sb_played {
    sb_outcome outcome;
    const char *names[2];
    bool finish_failed[2];
    sb_report report;         /* of a forfeit, or else of a fault in `finish` */
    sb_budget peaks[2];       /* the most that each used */
    sb_budget early_peaks[2]; /* before the last event, and so without a forfeit's */
    sb_move_times times;      /* of seat a's moves in a one-sided game */
    sb_buffer prints;         /* printable lines: "game 3 hunter: text" */
    sb_memory memories[2];    /* what each `finish` returned; good only within `examine` */
    /* For sb_games.examine to fill. */
    sb_buffer replay;
    bool differs; /* from the same game played again */
} sb_played;

/* What to play. The functions but `take` may be NULL; they run on many threads at once, and so read
 * nothing that `take` changes. */
typedef struct sb_games {
    sb_schedule schedule;
    uint64_t first; /* the position to start from */
    const sb_named_rules *variant;
    const sb_entrant *players;
    uint64_t seed;
    bool one_sided; /* player 1 has seat b and never fires; unless a script, it places uniformly */
    bool keeps_notes;
    void (*adjust)(void *context, uint64_t number, sb_header *header);
    /* Sees a game that has ended. With `twice`, `again` is the same game played once more. */
    void (*examine)(void *context, const sb_session *session, const sb_session *again,
                    sb_played *played);
    bool twice; /* but for games with a forfeit */
    /* Runs for one game at a time, in order. Setting `*enough` makes this game the last. */
    sb_status (*take)(void *context, const sb_played *played, bool *enough, sb_error *error);
    void *context;
} sb_games;

/* What one thread brings to its games. The caller fills the first part, and frees the memories. */
typedef struct sb_worker {
    const sb_games *games;
    sb_services *services;
    const atomic_bool *halts[2]; /* either ends a game after the move in progress; may be NULL */

    sb_played *playing;
    /* By sb_seat, what the scripts remember of game `remembered` of a series. */
    uint64_t remembered;
    bool has_memory[2];
    sb_buffer memories[2];
} sb_worker;

static inline bool sb_worker_is_halted(const sb_worker *self) {
    return (self->halts[0] && *self->halts[0]) || (self->halts[1] && *self->halts[1]);
}

/* The schedule's game at `position`, from 0. `played` starts as {0} and may be used again; the
 * caller frees its buffers. It is whole only if the worker is not halted. */
sb_status sb_play_game(sb_worker *self, uint64_t position, sb_played *played, sb_error *error);

enum { SB_MAX_JOBS = 1024 };

/* Who plays, and who watches. */
typedef struct sb_runner {
    int jobs;
    sb_services_maker *make_services;
    /* Set from anywhere, a signal handler too, it ends the run after the moves in progress. That
     * is no failure. May be NULL. */
    const atomic_bool *interrupted;
    /* Sees each game once it has been counted, one at a time, on any thread. May be NULL. */
    void (*watch)(void *context, const sb_played *played);
    void *context;
} sb_runner;

/* Plays them on several threads and hands them over in order, so that no result depends on how many
 * there were. Its memory does not grow with the games.
 *
 * Ends at the first failure in the order of the games; all before it have been taken. If the
 * machine has too little memory for so many games at once, it goes on with fewer jobs. */
sb_status sb_run_games(const sb_runner *runner, const sb_games *games, sb_error *error);

/* Runs `work` on that many threads, the caller's among them, or on fewer if the system refuses. */
void sb_run_on_threads(int count, void *(*work)(void *), void *context);

/* Seconds on a clock that never goes back. Nothing that is saved may depend on it. */
double sb_seconds(void);
