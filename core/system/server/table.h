/* The table of open games, the queue of requests for them, and the requests that wait for a change.
 * It runs the service on threads of its own, one at a time for each game. */
#pragma once

#include "server/limits.h"
#include "service/service.h"

/* Starts as {routed request, connection, socket, client}. */
typedef struct server_job {
    sb_request request;
    struct MHD_Connection *connection; /* suspended while the job is held */
    int socket;
    struct in6_addr client; /* all zeros for one on this machine, which has no limits of its own */
    long retry_after;       /* seconds, with SB_HTTP_TOO_MANY */
    bool held;              /* its response comes later */
    size_t counted;         /* bytes, by server_count_job */

    struct server_job *next;
    struct server_entry *entry; /* or NULL */
    int *backlog;               /* the entry's count that it is in */
    int reader;                 /* while it waits */
    int64_t deadline;           /* likewise */
    int shortages;              /* times that it has been refused memory */
} server_job;

/* Gives `service`, which must last, its hooks. Stop the table after a failure too. */
sb_status server_table_start(sb_service *service, sb_services_maker *maker, sb_error *error);
/* Finishes the jobs that have begun, and turns all others away from now on. */
void server_table_stop(void);

/* The job has its response when this returns, unless it is held. For the library's thread. */
void server_table_take(server_job *job);
/* Ends waits, closes idle games and deletes old invitations. Call it about twice a second, on the
 * thread that starts and stops the table. */
void server_table_tend(void);

/* Counts its body and its response, as they are now, as memory in use. */
void server_count_job(server_job *job);
/* Returns a failure, for SB_TRY. */
sb_status server_refuse_too_many(server_job *job, int64_t milliseconds);

/* ---- folder.c: what any thread may ask of the folder as a whole ---- */

/* Takes the platform's folder, made if need be, until the process ends. Gives the service its hooks
 * `admit` and `deadline`. */
sb_status server_folder_open(sb_service *service, sb_error *error);

/* False once somebody has deleted the game's replay. */
bool server_folder_has(const sb_game_id *id);

/* Says that the server still runs. Call it every second or so, on one thread. */
void server_folder_beat(void);

/* Calls `found`, until that gives false, for each game whose seats have become as old as an
 * invitation may be since the last sweep. Deletes reviews' pages of that age, and the figures of
 * deleted games. One sweep runs at a time. */
void server_folder_sweep(bool (*found)(const sb_game_id *id));
