/* The table of open games, the queue of requests for them, and the requests that wait for a change.
 * It runs the service on threads of its own, one at a time for each game. */
#ifndef SERVER_TABLE_H
#define SERVER_TABLE_H

#include "server/limits.h"
#include "service/service.h"

#define SERVER_IS_STOPPING N_("The server is stopping.")

typedef struct server_table server_table;
typedef struct server_job server_job;

/* Starts as {routed request, connection, socket, client}. */
struct server_job {
    sb_request request;
    struct MHD_Connection *connection; /* suspended while the job is held */
    int socket;
    struct in6_addr client; /* all zeros for one on this machine, which has no limits of its own */
    long retry_after;       /* seconds, with SB_HTTP_TOO_MANY */
    bool held;              /* its response comes later, and is then counted as memory */

    server_job *next;
    struct server_entry *entry; /* or NULL */
    int *backlog;               /* the entry's count that it is in */
    int reader;                 /* while it waits */
    int64_t deadline;           /* likewise */
    bool large;                 /* it needs more memory than a small job gets */
};

/* `service` is copied, and given the table's hooks and folder. `limits` outlive the table. */
sb_status server_table_start(const sb_service *service, const long limits[SERVER_LIMIT_COUNT],
                             sb_services_maker *make_services, server_table **table,
                             sb_error *error);
/* Turns the waiting requests away, and finishes the rest. No more may be brought. NULL will do. */
void server_table_stop(server_table *table);

/* The job has its response when this returns, unless it is held. */
void server_table_take(server_table *table, server_job *job);
/* Ends waits, closes idle games and deletes old invitations. Call it about twice a second, on one
 * thread. */
void server_table_tend(server_table *table);

void server_refuse_too_many(server_job *job, int64_t milliseconds);

#endif
