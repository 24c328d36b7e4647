/* What the server takes on: the limits of docs/limits.md, the rates of each address, and memory. */
#pragma once

#include "base/error.h"

#include <netinet/in.h>
#include <stdbool.h>
#include <stddef.h>

/* Those that `--limit` changes, before the server starts. Times are in seconds. */
extern struct server_limits {
    long games;       /* on disk */
    long new_games;   /* for one address in an hour */
    long requests;    /* for one address in a minute */
    long connections; /* in all */
    long silence;     /* until a connection that sends nothing is closed */
    long idle;        /* until a game that nobody asks for leaves memory */
    long open;        /* games in memory */
    long wait;        /* of a waiting request */
    long claim;       /* the pace of friends who choose none */
    long invitation;  /* until one that nobody has taken is deleted */
    long memory;      /* MB */
} server_limits;

/* `setting` is "NAME=N". */
sb_status server_set_limit(const char *setting, sb_error *error);
/* Before any thread starts. */
sb_status server_limits_start(sb_error *error);

typedef enum server_rate { SERVER_REQUESTS, SERVER_NEW_GAMES } server_rate;

/* An address may use up a period's allowance at once, or spread it out. 0 if it may go ahead; else
 * the milliseconds that it must wait. For one thread. */
int64_t server_throttle(server_rate rate, const struct in6_addr *address);

/* ---- Memory ----
 *
 * One count holds the connections, bodies, responses and open games, and through base/memory.h the
 * engine's tables and scripts. The engine is refused first, so that the rest always has some room.
 * A small job is refused once it has grown by a few MB, and is then run again as a large one, of
 * which there are few at a time. So large jobs take turns, rather than all fail together. */

/* Counts bytes that are in use already, or with a negative number no longer. */
void server_memory_add(ptrdiff_t bytes);
/* No more work should be taken on, and what can be freed should be. */
bool server_memory_is_full(void);

/* What the calling thread's engine takes from here on is one job's. */
void server_memory_begin_job(bool large);
/* Whether the job has been refused any. */
bool server_memory_was_refused(void);
/* Whether the thread has taken enough to be worth freeing at once; it then counts from 0 again. */
bool server_memory_is_worth_freeing(void);
/* Hands the system what has been freed since the last call, if that is much. */
void server_memory_give_back(void);
