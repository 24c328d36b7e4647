/* One game between scripts, played on any thread, and what is kept of it. */
#ifndef SB_ARENA_SCRIPTED_GAME_H
#define SB_ARENA_SCRIPTED_GAME_H

#include "arena/outcome.h"
#include "base/buffer.h"
#include "game/session.h"

#include <stdatomic.h>

/* What is kept of one game's prints, and of one line of them, in bytes. */
enum { SB_GAME_PRINTS = 256 << 10, SB_GAME_PRINT_LINE = 1024 };

typedef struct sb_move_times {
    uint64_t count;
    double total; /* seconds */
    double slowest;
} sb_move_times;

/* Starts as {0}, and may be used for one game after another. */
typedef struct sb_scripted_game {
    sb_outcome outcome;
    bool finish_failed[2]; /* by sb_seat; `report` then says why, unless there was a forfeit */
    sb_report report;      /* of a forfeit */
    sb_budget peaks[2];    /* by sb_seat */
    sb_buffer prints;      /* printable lines: "game 3 hunter: text" */
    sb_buffer replay;      /* if the caller of sb_scripted_game_play writes one */
    sb_move_times times;   /* of seat a's moves in a one-sided game */
    int divergence;        /* of a game played twice: the first event that differed, or 0 */
    sb_memory memories[2]; /* by sb_seat, what `finish` returned; the session holds them */
} sb_scripted_game;

/* What a thread brings to its games. */
typedef struct sb_worker {
    sb_services *services;
    const atomic_bool *stopped;     /* the result is no longer wanted */
    const atomic_bool *interrupted; /* likewise; may be NULL */
    /* By sb_seat, what the scripts remember of game `remembered` of a series. */
    uint64_t remembered;
    bool has_memory[2];
    sb_buffer memories[2];
} sb_worker;

bool sb_worker_halted(const sb_worker *worker);

/* How a game departs from the usual. Starts as {0}. */
typedef struct sb_trial {
    bool one_sided;        /* seat b never fires; if it is no script, its fleet is uniform */
    const sb_fleet *fleet; /* takes the place of the one that `fleet_seat` would choose; or NULL */
    sb_seat fleet_seat;
} sb_trial;

/* Plays a game to its end; played->outcome.number labels the prints. The caller frees the session,
 * which is NULL after a failure and if the worker was halted first. */
sb_status sb_scripted_game_play(sb_scripted_game *played, const sb_header *header, sb_trial trial,
                                const sb_worker *worker, sb_session **session, sb_error *error);

/* Readies it for the next game, keeping its memory. */
void sb_scripted_game_clear(sb_scripted_game *played);
void sb_scripted_game_free(sb_scripted_game *played);

/* Seconds on a clock that never goes back. Nothing that is saved may depend on it. */
double sb_seconds(void);

#endif
