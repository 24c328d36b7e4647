/* One game between scripts, played on any thread, and what is kept of it. */
#ifndef SB_ARENA_SCRIPTED_GAME_H
#define SB_ARENA_SCRIPTED_GAME_H

#include "arena/outcome.h"
#include "base/buffer.h"
#include "play/session.h"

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
    sb_report report;    /* of a forfeit */
    sb_budget peaks[2];  /* by sb_seat */
    sb_buffer prints;    /* printable lines: "game 3 hunter: text" */
    sb_buffer replay;    /* if the caller of sb_scripted_game_play writes one */
    sb_move_times times; /* of a solo game's volleys */
    int divergence;      /* of a game played twice: the first event that differed, or 0 */
} sb_scripted_game;

/* What a thread brings to its games. */
typedef struct sb_worker {
    sb_services *services;
    const atomic_bool *stopped;     /* the result is no longer wanted */
    const atomic_bool *interrupted; /* likewise; may be NULL */
} sb_worker;

bool sb_worker_halted(const sb_worker *worker);

/* Plays a game to its end; played->outcome.number labels the prints. If seat b is no script, it
 * only hides a uniformly placed fleet, and never fires. The caller frees the session, which is NULL
 * after a failure and if the worker was halted first. */
sb_status sb_scripted_game_play(sb_scripted_game *played, const sb_header *header,
                                const sb_worker *worker, sb_session **session, sb_error *error);

/* Readies it for the next game, keeping its memory. */
void sb_scripted_game_clear(sb_scripted_game *played);
void sb_scripted_game_free(sb_scripted_game *played);

/* Seconds on a clock that never goes back. Nothing that is saved may depend on it. */
double sb_seconds(void);

#endif
