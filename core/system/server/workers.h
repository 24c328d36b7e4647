/* A bounded number of threads, in lanes so that slow work never holds up quick work. */
#ifndef SERVER_WORKERS_H
#define SERVER_WORKERS_H

#include "game/services.h"

typedef enum server_lane {
    SERVER_QUICK,  /* waits for the disk, and computes little */
    SERVER_SLOW,   /* scripts, fit checks and searches, at a lower priority */
    SERVER_REVIEWS /* at a lower one still */
} server_lane;

typedef struct server_worker {
    server_lane lane;
    sb_services *services;
} server_worker;

/* Part of whatever it works on. */
typedef struct server_job server_job;
struct server_job {
    server_job *next;
    server_lane lane;
    void (*run)(server_job *job, const server_worker *worker);
};

typedef struct server_workers server_workers;

sb_status server_workers_start(sb_services_maker *make_services, server_workers **workers,
                               sb_error *error);
/* Runs every job first, and those that they add. NULL will do. */
void server_workers_stop(server_workers *workers);

void server_workers_add(server_workers *workers, server_job *job);

/* So many jobs wait in that lane that a request for one more should be refused. */
bool server_workers_are_swamped(server_workers *workers, server_lane lane);

#endif
