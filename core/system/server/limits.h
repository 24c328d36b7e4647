/* What one server takes on: the limits of docs/limits.md, the rates of each address, and memory. */
#ifndef SERVER_LIMITS_H
#define SERVER_LIMITS_H

#include "base/error.h"

#include <netinet/in.h>
#include <stdbool.h>
#include <stddef.h>

/* Those that `--limit` changes. Times are in seconds. */
typedef enum server_limit {
    SERVER_LIMIT_GAMES,       /* on disk */
    SERVER_LIMIT_NEW_GAMES,   /* for one address in an hour */
    SERVER_LIMIT_REQUESTS,    /* for one address in a minute */
    SERVER_LIMIT_CONNECTIONS, /* in all */
    SERVER_LIMIT_SILENCE,     /* until a connection that sends nothing is closed */
    SERVER_LIMIT_IDLE,        /* until a game that nobody asks for leaves memory */
    SERVER_LIMIT_OPEN,        /* games in memory */
    SERVER_LIMIT_WAIT,        /* of a waiting request */
    SERVER_LIMIT_CLAIM,       /* the pace of friends who choose none */
    SERVER_LIMIT_INVITATION,  /* until one that nobody has taken is deleted */
    SERVER_LIMIT_MEMORY,      /* MB */
    SERVER_LIMIT_COUNT
} server_limit;

void server_default_limits(long limits[SERVER_LIMIT_COUNT]);
/* `setting` is "NAME=N". */
sb_status server_set_limit(long limits[SERVER_LIMIT_COUNT], const char *setting, sb_error *error);

/* ---- Rates. Times are in milliseconds. ---- */

/* Lets each address do a thing `count` times in a period, at once or spread out. For one thread. */
typedef struct server_throttle server_throttle;

/* The caller frees it with free(). */
sb_status server_throttle_new(long count, int64_t period, server_throttle **throttle,
                              sb_error *error);
/* 0 if the address may go ahead; else how long it must wait. */
int64_t server_throttle_take(server_throttle *throttle, const struct in6_addr *address);

/* ---- Memory, for the whole process ----
 *
 * One count holds the connections, bodies, responses and open games, and through base/memory.h the
 * engine's tables and scripts. The engine is refused first, so that the rest always has some room.
 * A small job is refused once it has grown by a few MB, and is then run again as a large one, of
 * which there are few at a time. So large jobs take turns, rather than all fail together. */

/* Before any thread starts. 0 ends the counting. */
void server_memory_start(long megabytes);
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

#endif
